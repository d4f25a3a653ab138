// Calls a program's functions as it is told to. packages/tutor/adapters/calls/probe.ts has the protocol.
import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

public class NaipeProbe {
  static final Map<String, List<Executable>> functions = new TreeMap<>();
  static final Map<Class<?>, Map<String, List<Executable>>> methods = new HashMap<>();
  static final Map<Class<?>, Map<String, Object>> constants = new HashMap<>();
  static final Map<Object, String> sides = new IdentityHashMap<>();
  static final ByteArrayOutputStream printed = new ByteArrayOutputStream();
  static final Object UNFIT = new Object();

  public static void main(String[] ignored) throws Throwable {
    List<String> codes = new BufferedReader(new InputStreamReader(System.in, "UTF-8")).lines().collect(Collectors.toList());
    String mode = codes.remove(0);
    PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
    System.setOut(new PrintStream(printed, true, "UTF-8"));
    Path root = Paths.get(".naipe");
    for (Object path : Files.walk(root).map(root::relativize).sorted().toArray()) {
      String name = path.toString().replaceAll("[/\\\\]", ".");
      if (!name.endsWith(".class") || name.startsWith("NaipeProbe")) continue;
      Class<?> type = Class.forName(name.replaceAll("\\.class$", ""), false, NaipeProbe.class.getClassLoader());
      String label = type.getName() + ":" + type.getSimpleName();
      if (!type.isEnum()) for (Executable each : type.getDeclaredConstructors()) add(functions, label, each);
      for (Method each : type.getDeclaredMethods()) {
        if (Modifier.isStatic(each.getModifiers())) add(functions, label + "." + each.getName(), each);
      }
    }
    if (mode.equals("list")) signatures(functions).forEach(out::println);
    for (String code : codes) {
      try {
        out.println(run(code, mode).replace("\r", "").replace('\n', '\037'));
      } catch (Throwable error) {
        if (mode.equals("call")) throw error instanceof InvocationTargetException ? error.getCause() : error;
        out.println("!");
      }
    }
    Runtime.getRuntime().halt(0);
  }

  static void add(Map<String, List<Executable>> all, String name, Executable one) {
    if (one.isSynthetic()) return;
    one.setAccessible(true);
    all.computeIfAbsent(name, key -> new ArrayList<>()).add(one);
  }

  static Stream<String> signatures(Map<String, List<Executable>> all) {
    return all.keySet().stream().flatMap(name -> all.get(name).stream().map(Executable::getParameterCount)
        .distinct().sorted().map(count -> name + "/" + count + "/" + count));
  }

  static boolean isOwn(Class<?> type) {
    return type != null && !type.isArray() && type.getClassLoader() == NaipeProbe.class.getClassLoader();
  }

  static Map<String, List<Executable>> methodsOf(Class<?> type) {
    return methods.computeIfAbsent(type, key -> {
      Map<String, List<Executable>> all = new TreeMap<>();
      for (Class<?> at = type; isOwn(at); at = at.getSuperclass()) {
        for (Method each : at.getDeclaredMethods()) if (!Modifier.isStatic(each.getModifiers())) add(all, each.getName(), each);
      }
      for (Method each : type.getMethods()) if (each.isDefault() && isOwn(each.getDeclaringClass())) add(all, each.getName(), each);
      return all;
    });
  }

  /** By name, without a plural's ending, and by text. Kept, as the probe's time counts against the program's limit. */
  static Map<String, Object> constantsOf(Class<?> type) {
    return constants.computeIfAbsent(type, key -> {
      Map<String, Object> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
      for (Object each : type.getEnumConstants()) {
        all.putIfAbsent(((Enum<?>) each).name().replaceAll("^_|(?<=...)[sS]$", ""), each);
        all.putIfAbsent(each.toString(), each);
      }
      return all;
    });
  }

  /** The value as a parameter of that type, or UNFIT. */
  static Object fitted(Object value, Class<?> type) {
    if (type.isInstance(value)) return value;
    if (value instanceof Integer && (type == int.class || type == long.class)) return value;
    if (value instanceof Integer && type == short.class) return ((Integer) value).shortValue();
    if (value instanceof Integer && type == byte.class) return ((Integer) value).byteValue();
    if (value instanceof Integer && type.isEnum()) {
      Object[] all = type.getEnumConstants();
      // Only the place of a rank or a suit, as any other number would fit by chance.
      if ((all.length == 13 || all.length == 4) && (int) value < all.length) return all[(int) value];
    }
    if (value instanceof String) {
      String text = (String) value;
      if ((type == char.class || type == Character.class) && text.length() == 1) return text.charAt(0);
      if (type.isEnum()) return constantsOf(type).getOrDefault(text, UNFIT);
    }
    if (!(value instanceof List)) return UNFIT;
    List<?> items = (List<?>) value;
    if (type.isAssignableFrom(LinkedList.class)) return new LinkedList<>(items);
    if (type.isAssignableFrom(LinkedHashSet.class)) return new LinkedHashSet<>(items);
    if (type.isAssignableFrom(Vector.class)) return new Vector<>(items);
    if (type.isAssignableFrom(TreeSet.class)) return new TreeSet<>(items);
    if (!type.isArray()) return UNFIT;
    Object array = Array.newInstance(type.getComponentType(), items.size());
    for (int i = 0; i < items.size(); i++) {
      Object item = fitted(items.get(i), type.getComponentType());
      if (item == UNFIT) return UNFIT;
      Array.set(array, i, item);
    }
    return array;
  }

  /** Java would let any list pass for a list of cards, and those would crowd out the true one. */
  static boolean holdsOthers(Object value, Type type) {
    if (!(value instanceof List && type instanceof ParameterizedType)) return false;
    Type item = ((ParameterizedType) type).getActualTypeArguments()[0];
    return item instanceof Class && !((List<?>) value).stream().allMatch(((Class<?>) item)::isInstance);
  }

  static Object invoke(List<Executable> overloads, Object on, List<Object> args) throws Exception {
    for (Executable each : overloads) {
      if (each.getParameterCount() != args.size()) continue;
      Object[] fit = new Object[args.size()];
      for (int i = 0; i < fit.length; i++) {
        Parameter at = each.getParameters()[i];
        fit[i] = holdsOthers(args.get(i), at.getParameterizedType()) ? UNFIT : fitted(args.get(i), at.getType());
      }
      if (Arrays.stream(fit).anyMatch(arg -> arg == UNFIT)) continue;
      return each instanceof Method ? ((Method) each).invoke(on, fit) : ((Constructor<?>) each).newInstance(fit);
    }
    throw new IllegalArgumentException();
  }

  static Map<String, Object> fieldsOf(Object value) throws Exception {
    if (value instanceof Optional) value = Arrays.asList(((Optional<?>) value).orElse(null));
    if (value instanceof Map) value = ((Map<?, ?>) value).entrySet();
    if (value instanceof Map.Entry) value = Arrays.asList(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue());
    if (value instanceof Collection) value = ((Collection<?>) value).toArray();
    if (value == null || value instanceof Enum || !value.getClass().isArray() && !isOwn(value.getClass())) return null;
    Map<String, Object> all = new LinkedHashMap<>();
    for (int i = 0; value.getClass().isArray() && i < Math.min(20, Array.getLength(value)); i++) all.put("" + i, Array.get(value, i));
    for (Class<?> at = value.getClass(); isOwn(at); at = at.getSuperclass()) {
      for (Field each : at.getDeclaredFields()) {
        each.setAccessible(true);
        if (!Modifier.isStatic(each.getModifiers())) all.put(each.getName(), each.get(value));
      }
    }
    return all;
  }

  static String show(Object value, int depth) throws Exception {
    if (sides.containsKey(value)) return "<" + sides.get(value) + ">";
    Map<String, Object> parts = fieldsOf(value);
    if (parts == null) return String.valueOf(value);
    StringJoiner shown = new StringJoiner(",", "[", "]");
    if (depth > 0) for (Object part : parts.values()) shown.add(show(part, depth - 1));
    return shown.toString();
  }

  static String cut(String text, int longest) {
    return text.substring(0, Math.min(longest, text.length()));
  }

  static String run(String code, String mode) throws Exception {
    LinkedList<Object> stack = new LinkedList<>();
    printed.reset();
    sides.clear();
    for (String step : code.split("\t")) {
      char kind = step.charAt(0);
      String[] words = step.substring(1).split(" ");
      if (kind == '"') stack.add(step.substring(1));
      else if (kind == '#') stack.add(Integer.valueOf(words[0]));
      else if (kind == '{') return "!";
      else if (kind == '<') sides.put(stack.getLast(), words[0]);
      else {
        List<Object> args = new ArrayList<>();
        while (args.size() < Integer.parseInt(words[0])) args.add(0, stack.removeLast());
        if (kind == '[' || kind == '(') stack.add(kind == '[' ? args : invoke(functions.get(words[1]), null, args));
        else {
          Object on = stack.removeLast(), result = invoke(methodsOf(on.getClass()).get(words[1]), on, args);
          stack.add(kind == '.' ? result : on);
        }
      }
    }
    Object value = stack.getFirst();
    Map<String, Object> parts = fieldsOf(value);
    StringBuilder text = new StringBuilder(parts == null ? "" : value.getClass().getName());
    if (parts != null && mode.equals("try")) signatures(methodsOf(value.getClass())).forEach(each -> text.append("\t" + each));
    text.append("\n" + cut(printed.toString("UTF-8"), 2000) + "\n" + cut(show(value, 4), 600));
    if (parts == null) return text.toString();
    for (String name : parts.keySet()) text.append("\n" + name + " = " + cut(show(parts.get(name), 3), 600));
    try {
      if (methodsOf(value.getClass()).containsKey("toString")) text.append("\n" + cut("" + value, 600));
    } catch (RuntimeException halfBuilt) {
      // Its fields have been shown.
    }
    return text.toString();
  }
}
