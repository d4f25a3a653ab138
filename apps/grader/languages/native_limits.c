/* Linked into each C and C++ program on Linux. It is valid in both languages. */

#include <pthread.h>
#include <stdio.h>
#include <sys/resource.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A C program that gets no memory crashes later, and nothing would say why. */

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);

static void *reported(void *block, size_t size) {
  if (!block && size > 0) fputs("out of memory\n", stderr);
  return block;
}

void *__wrap_malloc(size_t size) { return reported(__real_malloc(size), size); }
void *__wrap_calloc(size_t count, size_t size) { return reported(__real_calloc(count, size), count * size); }
void *__wrap_realloc(void *old, size_t size) { return reported(__real_realloc(old, size), size); }

/* A shell can forbid a larger stack to all that it starts, but not a thread with a stack of its own. */

int __real_main(int argc, char **argv, char **envp);

struct Call {
  int argc;
  char **argv;
  char **envp;
  int result;
};

static void *call_main(void *given) {
  struct Call *call = (struct Call *)given;
  call->result = __real_main(call->argc, call->argv, call->envp);
  return given;
}

int __wrap_main(int argc, char **argv, char **envp) {
  struct Call call;
  struct rlimit stack;
  pthread_attr_t attributes;
  pthread_t thread;

  getrlimit(RLIMIT_STACK, &stack);
  if (stack.rlim_cur >= NAIPE_STACK_BYTES) return __real_main(argc, argv, envp);

  call.argc = argc;
  call.argv = argv;
  call.envp = envp;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, NAIPE_STACK_BYTES);
  if (pthread_create(&thread, &attributes, call_main, &call) != 0) return __real_main(argc, argv, envp);
  pthread_join(thread, NULL);
  return call.result;
}

#ifdef __cplusplus
}
#endif
