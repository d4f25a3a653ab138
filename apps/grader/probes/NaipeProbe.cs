// Calls a program's functions as it is told to. packages/tutor/adapters/calls/probe.ts has the protocol.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;

static class NaipeProbe {
  const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic;
  static readonly Assembly Own = typeof(NaipeProbe).Assembly;
  static readonly Dictionary<object, string> Sides = new Dictionary<object, string>(ReferenceEqualityComparer.Instance);
  static readonly Dictionary<Type, ILookup<string, MethodBase>> Methods = new Dictionary<Type, ILookup<string, MethodBase>>();
  static readonly StringWriter Printed = new StringWriter();
  static ILookup<string, MethodBase> functions;

  // It runs before the program's own Main, which is then never reached.
  [System.Runtime.CompilerServices.ModuleInitializer]
  internal static void Start() {
    var lines = System.Console.In.ReadToEnd().Split('\n').SkipLast(1).ToList();
    var output = System.Console.Out;
    System.Console.SetOut(Printed);
    functions = Own.GetTypes().Where(type => !type.Name.StartsWith("NaipeProbe") && !type.FullName.Contains('<'))
      .SelectMany(type => type.GetConstructors(Any | BindingFlags.Instance).Concat<MethodBase>(type.GetMethods(Any | BindingFlags.Static | BindingFlags.DeclaredOnly)))
      .Where(each => !each.Name.Contains('<'))
      .ToLookup(each => $"{each.DeclaringType.FullName}:{each.DeclaringType.Name}{(each.IsConstructor ? "" : "." + each.Name)}");
    if (lines[0] == "list") foreach (var each in Signatures(functions)) output.WriteLine(each);
    foreach (var code in lines.Skip(1)) {
      try {
        output.WriteLine(Run(code, lines[0])?.Replace("\r", "").Replace('\n', '\u001f') ?? "!");
      } catch (Exception error) {
        if (lines[0] == "try") output.WriteLine("!");
        else {
          System.Console.Error.WriteLine($"Unhandled exception. {error.InnerException ?? error}");
          Environment.Exit(1);
        }
      }
    }
    Environment.Exit(0);
  }

  static IEnumerable<string> Signatures(ILookup<string, MethodBase> all) =>
    all.SelectMany(some => some.Select(each => each.GetParameters())
      .Select(parameters => $"{some.Key}/{parameters.Count(each => !each.IsOptional)}/{parameters.Length}")).Distinct();

  static ILookup<string, MethodBase> MethodsOf(Type type) =>
    Methods.TryGetValue(type, out var known) ? known : Methods[type] = type.GetMethods(Any | BindingFlags.Instance)
      .Where(each => each.DeclaringType.Assembly == Own && !each.Name.Contains('<')).ToLookup(each => each.Name, each => (MethodBase)each);

  // The value as a parameter of that type, or null.
  static object Fitted(object value, Type type) {
    if (type.IsInstanceOfType(value)) return value;
    // Only the place of a rank or a suit, as any other number would fit by chance.
    if (value is int place && type.IsEnum && Enum.GetValues(type) is { Length: 13 or 4 } all) return place < all.Length ? all.GetValue(place) : null;
    if (value is string text) {
      if (type == typeof(char) && text.Length == 1) return text[0];
      var name = type.IsEnum ? Enum.GetNames(type).FirstOrDefault(each =>
        new[] { text, text + "s", "_" + text }.Contains(each, StringComparer.OrdinalIgnoreCase)) : null;
      return name == null ? null : Enum.Parse(type, name);
    }
    var itemType = type.GetElementType() ?? type.GenericTypeArguments.FirstOrDefault();
    if (value is not List<object> items || itemType == null || type.IsByRef) return null;
    var array = Array.CreateInstance(itemType, items.Count);
    for (var i = 0; i < items.Count; i++) {
      if (Fitted(items[i], itemType) is not object item) return null;
      array.SetValue(item, i);
    }
    var list = Activator.CreateInstance(typeof(List<>).MakeGenericType(itemType), array);
    return type.IsInstanceOfType(list) ? list : type.IsArray ? array : null;
  }

  // An exception is slow, so arguments that fit no overload give false.
  static bool Invoke(IEnumerable<MethodBase> overloads, object on, List<object> args, out object result) {
    foreach (var each in overloads.Where(each => each.GetParameters().Length >= args.Count)) {
      var fit = each.GetParameters().Select((parameter, i) =>
        i < args.Count ? Fitted(args[i], parameter.ParameterType) : parameter.IsOptional ? Type.Missing : null).ToArray();
      if (fit.Any(arg => arg is null)) continue;
      result = each is ConstructorInfo constructor ? constructor.Invoke(fit) : each.Invoke(on, fit);
      return true;
    }
    result = null;
    return false;
  }

  static List<(string Name, object Part)> FieldsOf(object value) {
    if (value is null or string or Enum or Delegate or Type || value.GetType().IsPrimitive) return null;
    var type = value.GetType();
    if (value is IEnumerable items && type.Assembly != Own) return items.Cast<object>().Take(20).Select((item, i) => ($"{i}", item)).ToList();
    if (type.Assembly != Own && !type.IsGenericType) return null;
    var all = new List<(string, object)>();
    for (; type != null; type = type.BaseType) {
      all.AddRange(type.GetFields(Any | BindingFlags.Instance | BindingFlags.DeclaredOnly).Select(each => (each.Name, each.GetValue(value))));
    }
    return all;
  }

  static string Show(object value, int depth) {
    if (value is null) return "null";
    if (Sides.TryGetValue(value, out var side)) return $"<{side}>";
    var parts = FieldsOf(value);
    return parts == null ? $"{value}" : $"[{string.Join(",", parts.Take(depth > 0 ? 20 : 0).Select(each => Show(each.Part, depth - 1)))}]";
  }

  static string Cut(string text, int longest) => text.Substring(0, Math.Min(longest, text.Length));

  static string Run(string code, string mode) {
    var stack = new Stack<object>();
    Printed.GetStringBuilder().Clear();
    Sides.Clear();
    foreach (var step in code.Split('\t')) {
      var words = step.Substring(1).Split(' ');
      if (step[0] == '"') stack.Push(step.Substring(1));
      else if (step[0] == '#') stack.Push(int.Parse(words[0]));
      else if (step[0] == '{') return null;
      else if (step[0] == '<') Sides[stack.Peek()] = words[0];
      else {
        var args = new List<object>();
        while (args.Count < int.Parse(words[0])) args.Insert(0, stack.Pop());
        object on = step[0] is '.' or ';' ? stack.Pop() : null, result = args;
        if (step[0] != '[' && !Invoke((step[0] == '(' ? functions : MethodsOf(on.GetType()))[words[1]], on, args, out result)) return null;
        stack.Push(step[0] == ';' ? on : result);
      }
    }
    var value = stack.Pop();
    var parts = FieldsOf(value);
    var lines = new List<string> { "", Cut(Printed.ToString(), 2000), Cut(Show(value, 4), 600) };
    if (parts == null) return string.Join("\n", lines);
    var methods = MethodsOf(value.GetType());
    lines[0] = string.Join("\t", (mode == "try" ? Signatures(methods) : new string[0]).Prepend(value.GetType().Name));
    lines.AddRange(parts.Select(each => $"{each.Name} = {Cut(Show(each.Part, 3), 600)}"));
    try {
      if (methods.Contains("ToString")) lines.Add(Cut($"{value}", 600));
    } catch (Exception) {
      // It is half built, and its fields have been shown.
    }
    return string.Join("\n", lines);
  }
}
