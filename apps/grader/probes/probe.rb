# Calls a program's functions as it is told to. packages/tutor/adapters/calls/probe.ts has the protocol.
require "set"
require "stringio"

# A gem that is missing often serves only to debug, or to colour.
module Kernel
  alias naipe_require require
  def require(name)
    naipe_require(name)
  rescue LoadError
    false
  end
end

module NaipeProbe
  class Printed < StringIO
    def write(*)
      size > 1 << 20 ? raise(SystemExit, "it prints without end") : super
    end
  end

  MODE, *CODES = $stdin.read.split("\n")
  PATHS = ARGV.slice!(0..-1).map { |path| File.expand_path(path) }
  OUT, $stdout = $stdout, Printed.new
  OUT.sync = true
  $LOAD_PATH.unshift(*PATHS.flat_map { |path| [File.dirname(path), File.expand_path("../..", path)] }.uniq)

  # A script fails when it reads its input, and a file may need another to be loaded first.
  3.times.reduce(PATHS) do |left, _|
    left.reject do |path|
      require path
      true
    rescue Exception
      false
    end
  end

  class << self
    def own?(method)
      PATHS.include?(method.source_location&.first)
    end

    def own_methods(kind)
      names = kind.instance_methods + kind.private_instance_methods
      names.sort.map { |name| kind.instance_method(name) }.select { |method| own?(method) }
    end

    def signature(name, method)
      kinds = method.parameters.map(&:first)
      most = kinds.include?(:rest) ? 10 : kinds.count(:req) + kinds.count(:opt)
      "#{name}/#{kinds.count(:req)}/#{most}"
    end

    def methods_of(kind)
      (@methods ||= {})[kind] ||= own_methods(kind)
        .reject { |method| method.owner == Object || method.name == :initialize }
        .map { |method| signature(method.name, method) }
    end

    def fields(value)
      case value
      when Hash, Struct then value.to_h.to_a
      when Array, Set then value.each_with_index.map { |item, i| [i, item] }
      when String, Symbol, Numeric, Module, nil, true, false then nil
      else value.instance_variables.map { |name| [name, value.instance_variable_get(name)] }
      end
    end

    def show(value, sides, depth = 4)
      side = sides.find { |_, each| each.equal?(value) }
      return "<#{side[0]}>" if side
      parts = fields(value) or return value.nil? ? "nil" : value.to_s
      "[#{parts.first(depth > 0 ? 20 : 0).map { |_, part| show(part, sides, depth - 1) }.join(",")}]"
    end

    def run(code)
      $stdout, stack, sides = Printed.new, [], []
      code.split("\t").each do |step|
        count, name = step[1..].split(" ")
        case step[0]
        when '"' then stack << step[1..]
        when "#" then stack << count.to_i
        when "<" then sides << [count, stack.last]
        when "[" then stack << stack.pop(count.to_i)
        when "{"
          parts = name.split(";").zip(stack.pop(count.to_i))
          stack << parts.flat_map { |keys, part| keys.split(",").map { |key| [key.to_sym, part] } }.to_h
        when "(" then stack << FUNCTIONS[name][0].call(*stack.pop(count.to_i))
        else
          args = stack.pop(count.to_i)
          result = stack.last.__send__(name, *args)
          stack[-1] = result if step[0] == "."
        end
      end
      value = stack[0]
      parts = fields(value)
      head = parts ? [value.class, *(methods_of(value.class) if MODE == "try")] : []
      lines = [show(value, sides), *parts&.first(20)&.map { |name, part| "#{name} = #{show(part, sides, 3)}" }]
      lines << value.to_s if parts && own?(value.class.instance_method(:to_s))
      [head.join("\t"), $stdout.string[0, 2000], *lines.map { |line| line[0, 600] }].join("\n")
    end
  end

  # Each is what to call, and the method that has its parameters.
  FUNCTIONS = own_methods(Object).to_h { |method| [method.name.to_s, [method.bind(Object.new), method]] }
  ObjectSpace.each_object(Module).select { |kind| Module.instance_method(:name).bind_call(kind) }.each do |kind|
    place = (Object.const_source_location(kind.name) rescue nil)
    next unless PATHS.include?(place&.first)
    name = kind.name.gsub("::", ".")
    FUNCTIONS["#{name}.new"] = [kind.method(:new), kind.instance_method(:initialize)] if kind.respond_to?(:new)
    host = kind.is_a?(Class) ? kind : Object.new.extend(kind)
    [kind, host].flat_map { |each| each.singleton_methods.map { |inner| each.method(inner) } }.each do |method|
      FUNCTIONS["#{name}.#{method.name}"] ||= [method, method] if own?(method)
    end
  end

  FUNCTIONS.sort_by(&:first).each { |name, (_, method)| OUT.puts signature(name, method) } if MODE == "list"
  CODES.each do |code|
    OUT.puts run(code).delete("\r").tr("\n", "\x1f")
  rescue Exception => error
    next OUT.puts "!" if MODE == "try"
    $stderr.puts error.full_message(highlight: false, order: :top)
    exit! 1
  end
  # A test library may have asked to run at the end.
  exit! 0
end
