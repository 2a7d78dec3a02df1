package org.mpiselect.codegen;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes, from the neutral header, the interface that every backend implements, the adapter to jextract's class, the JNI
 * calls, the JNA declarations, and the forms of a call that start a request. {@code scripts/generate-bindings} runs this
 * one file.
 */
public final class BindingGenerator {
    private static final Pattern DECLARATION = Pattern.compile("(?m)^(\\w+) (\\w+)\\(([^)]*)\\);");
    private static final String BANNER =
            "// Generated from native/neutral_mpi.h by scripts/generate-bindings. Do not edit.\n\n";
    private static final String BASE = "org.mpiselect.binding";

    /** How many arguments the stubs in {@code native/jni/calls.c} pass on. */
    private static final List<Integer> STUB_SIZES = List.of(3, 7, 13);

    /** The one structure that C takes by value. Callers give its address, and each backend has a class of this name. */
    private static final String NCCL_ID = "NcclId";

    record Parameter(String type, String name) {
        boolean isId() {
            return type.equals(NCCL_ID);
        }
    }

    record CFunction(String result, String name, List<Parameter> parameters) {
        String signature() {
            return signature("long");
        }

        String signature(String idType) {
            return parameters.stream()
                    .map(parameter -> (parameter.isId() ? idType : parameter.type()) + " " + parameter.name())
                    .collect(Collectors.joining(", ", result + " " + name + "(", ")"));
        }

        String arguments() {
            return arguments("%s");
        }

        String arguments(String idAtAddress) {
            return parameters.stream()
                    .map(parameter -> parameter.isId() ? idAtAddress.formatted(parameter.name()) : parameter.name())
                    .collect(Collectors.joining(", "));
        }

        String overriding(String expression) {
            return "\n    @Override\n    public %s {\n        %s%s;\n    }\n"
                    .formatted(signature(), result.equals("void") ? "" : "return ", expression);
        }

        String throughJna() {
            return overriding(name + "." + name + "(" + arguments(NCCL_ID + ".at(%s)") + ")");
        }

        String throughFfm(int number) {
            String segment = "java.lang.foreign.MemorySegment.ofAddress(%s).reinterpret(" + NCCL_ID + ".sizeof())";
            String call = name + "(" + arguments(segment) + ")";
            String cold = "ColdCalls.isCold(CALLS, " + number + ")";
            String jni = BASE + ".Setup.C." + name + "(" + arguments() + ")";
            return result.equals("void")
                    ? overriding("if (" + cold + ") " + jni + "; else NeutralMpi." + call)
                    : overriding(cold + "\n                ? " + jni + "\n                : NeutralMpi." + call);
        }

        String throughStub(int number) {
            String address = "address(" + number + ", \"" + name + "\")";
            if (result.equals("double") && parameters.isEmpty()) {
                return overriding("Stubs.callForDouble(" + address + ")");
            }
            if (parameters.size() == 4 && parameters.get(2).isId()) {
                return overriding("Stubs.callWithNcclId(" + address + ", " + arguments() + ")");
            }
            if (signature().contains("double ") || parameters.stream().anyMatch(Parameter::isId)) {
                throw new IllegalArgumentException(
                        name + " passes a double or a structure. Add a stub for it to calls.c.");
            }
            int size = STUB_SIZES.stream()
                    .filter(each -> each >= parameters.size())
                    .findFirst()
                    .orElseThrow();
            String padded = (parameters.isEmpty() ? "" : ", ") + arguments() + ", 0".repeat(size - parameters.size());
            return overriding(
                    (result.equals("int") ? "(int) " : "") + "Stubs.call" + size + "(" + address + padded + ")");
        }

        String nonblockingName() {
            return "MPI_I" + name.substring(Math.min(4, name.length())).toLowerCase(Locale.ROOT);
        }
    }

    private final Map<String, CFunction> functions = new LinkedHashMap<>();

    BindingGenerator(String header) {
        for (Matcher found = DECLARATION.matcher(header); found.find(); ) {
            List<Parameter> parameters = Arrays.stream(found.group(3).split(","))
                    .map(text -> text.strip().split(" "))
                    .filter(words -> words.length == 2)
                    .map(words -> new Parameter(javaType(words[0]), words[1]))
                    .toList();
            functions.put(found.group(2), new CFunction(javaType(found.group(1)), found.group(2), parameters));
        }
    }

    /** Takes the header and the folder to write under. */
    public static void main(String[] args) throws IOException {
        BindingGenerator generator = new BindingGenerator(Files.readString(Path.of(args[0])));
        for (Map.Entry<String, String> source : generator.sources().entrySet()) {
            Path file = Path.of(args[1], source.getKey());
            Files.createDirectories(file.getParent());
            Files.writeString(file, source.getValue());
        }
    }

    private static String javaType(String cType) {
        return cType.endsWith("_t") ? "long" : cType;
    }

    Map<String, String> sources() {
        String folder = BASE.replace('.', '/');
        return Map.of(
                "java/" + folder + "/OperationCalls.java",
                operationCalls(),
                "java/" + folder + "/NativeCalls.java",
                nativeCalls(),
                "java/" + folder + "/RequestCalls.java",
                requestCalls(),
                "java/" + folder + "/jni/JniCalls.java",
                jniCalls(),
                "java/" + folder + "/jna/JnaCalls.java",
                jnaCalls(),
                "java22/" + folder + "/ffm/FfmCalls.java",
                ffmCalls());
    }

    /** Tells whether the function has nonblocking and persistent forms that only add parameters to it. */
    private boolean isOperation(CFunction function) {
        CFunction nonblocking = functions.get(function.nonblockingName());
        return nonblocking != null
                && functions.containsKey(function.name() + "_init")
                && nonblocking.parameters().size() == function.parameters().size() + 1;
    }

    private String operationCalls() {
        return file(
                BASE,
                "/** The sends and collectives, which all have a nonblocking and a persistent form too. */\n"
                        + "public interface OperationCalls {",
                each(this::isOperation, function -> "\n    " + function.signature() + ";\n"));
    }

    private String nativeCalls() {
        return file(
                BASE,
                "/** Every native function. Each is linked when it is first called. */\n"
                        + "public interface NativeCalls extends OperationCalls {",
                each(function -> !isOperation(function), function -> "\n    " + function.signature() + ";\n"));
    }

    private String requestCalls() {
        String head = """
                /** Turns each operation into its nonblocking or persistent form, which leaves a request at an address. */
                public final class RequestCalls implements OperationCalls {
                    private final boolean persistent;
                    private final long request;

                    public RequestCalls(boolean persistent, long request) {
                        this.persistent = persistent;
                        this.request = request;
                    }
                """;
        return file(BASE, head, each(this::isOperation, function -> {
            CFunction init = Objects.requireNonNull(functions.get(function.name() + "_init"));
            String initArguments = init.arguments().replace(", info,", ", Handle.MPI_INFO_NULL.value(),");
            return function.overriding(
                    "persistent\n                ? Native.C.%s(%s)\n                : Native.C.%s(%s, request)"
                            .formatted(init.name(), initArguments, function.nonblockingName(), function.arguments()));
        }));
    }

    private String ffmCalls() {
        String head = """
                final class FfmCalls implements %1$s.NativeCalls {
                    private static final int[] CALLS = ColdCalls.counters(%2$d);
                """.formatted(BASE, functions.size());
        List<CFunction> all = List.copyOf(functions.values());
        return file(
                BASE + ".ffm", head, each(function -> true, function -> function.throughFfm(all.indexOf(function))));
    }

    private String jniCalls() {
        String head = """
                final class JniCalls implements %1$s.NativeCalls {
                    private static final long[] ADDRESSES = new long[%2$d];

                    private static long address(int number, String name) {
                        long address = ADDRESSES[number];
                        return address != 0 ? address : (ADDRESSES[number] = %1$s.Symbols.function(name));
                    }
                """.formatted(BASE, functions.size());
        List<CFunction> all = List.copyOf(functions.values());
        return file(
                BASE + ".jni", head, each(function -> true, function -> function.throughStub(all.indexOf(function))));
    }

    /** JNA links all the natives of a class at once, so each has a class of its own: a library may lack some. */
    private String jnaCalls() {
        String holder = """

                    private static final class %1$s {
                        static {
                            JnaBackend.link(%1$s.class);
                        }

                        static native %2$s;
                    }
                """;
        return file(
                BASE + ".jna",
                "final class JnaCalls implements " + BASE + ".NativeCalls {",
                each(
                        function -> true,
                        function -> holder.formatted(function.name(), function.signature(NCCL_ID))
                                + function.throughJna()));
    }

    private String each(Predicate<CFunction> wanted, Function<CFunction, String> text) {
        return functions.values().stream().filter(wanted).map(text).collect(Collectors.joining());
    }

    private static String file(String packageName, String head, String members) {
        return BANNER + "package " + packageName + ";\n\n" + head + members + "}\n";
    }
}
