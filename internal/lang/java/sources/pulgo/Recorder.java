package pulgo;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Writes a record in the format of package wire each time a traced program reaches a marker. */
public final class Recorder {
    private static final String PREFIX = "\0pulgo\0";
    private static final int MAX_RECORDS = 1000;
    private static final int MAX_BYTES = 16 << 20;
    private static final int MAX_CALLS = 16;
    private static final long MAX_LOOPS = 1 << 8;

    /** Not System.out, which the caller of a function points elsewhere. */
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final Numbering NUMBERING = new Numbering();
    private static final ThreadLocal<Stack> STACKS = ThreadLocal.withInitial(Stack::new);

    private static int records;
    private static long bytes;

    private Recorder() {
    }

    /** Where a thread is in the functions and loops that hold a marker. */
    private static final class Stack {
        private final List<Call> calls = new ArrayList<>();
        private long count;
        private long outermost;

        long level(int loops) {
            return calls.size() * MAX_LOOPS + loops;
        }
    }

    private static final class Call {
        private long number;
        private String function;
        private String names;
        private Object[] arguments;

        String toJson() {
            StringJoiner dumps = new StringJoiner(",", "[", "]");
            for (Object argument : arguments) {
                dumps.add(Dumper.ofArgument(NUMBERING, argument).toJson());
            }
            return "{\"Number\":" + number + ",\"Function\":" + Dump.quote(function)
                + ",\"Names\":" + Dump.quote(names) + ",\"Arguments\":" + dumps + "}";
        }
    }

    /** Tells whether frames are still wanted. Once they are not, a marker costs next to nothing. */
    public static boolean isOn() {
        return records <= MAX_RECORDS && bytes <= MAX_BYTES;
    }

    /** Notes that a function was called. */
    public static void enter(String function, String names, Object... arguments) {
        Stack stack = STACKS.get();
        Call call = new Call();
        call.number = ++stack.count;
        call.function = function;
        call.names = names;
        call.arguments = arguments;
        stack.calls.add(call);
    }

    /** Notes that the innermost call has returned. */
    public static void leave() {
        Stack stack = STACKS.get();
        stack.outermost = Math.min(stack.outermost, stack.level(0) - 1);
        stack.calls.remove(stack.calls.size() - 1);
    }

    /** Notes that a loop has begun another turn. A function's outermost loop is number 1. */
    public static void turn(int loop) {
        Stack stack = STACKS.get();
        stack.outermost = Math.min(stack.outermost, stack.level(loop));
    }

    /** Records the values of a marker that is within so many of its function's loops. */
    public static synchronized void frame(int marker, int loops, Object[] values) throws IOException {
        StringJoiner dumps = new StringJoiner(",", "[", "]");
        for (Object value : values) {
            dumps.add(Dumper.of(NUMBERING, value).toJson());
        }
        String line = "{\"Marker\":" + marker + ",\"Values\":" + dumps + "," + stackFields(loops)
            + ",\"Types\":" + NUMBERING.takeNewTypes() + "}";
        records++;
        bytes += line.length();
        System.out.flush();
        OUT.write((PREFIX + (isOn() ? line : "null") + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private static String stackFields(int loops) {
        Stack stack = STACKS.get();
        int depth = stack.calls.size();
        StringJoiner calls = new StringJoiner(",", "[", "]");
        for (Call call : stack.calls.subList(Math.max(0, depth - MAX_CALLS), depth)) {
            calls.add(call.toJson());
        }
        long level = stack.level(loops);
        long outermost = Math.min(stack.outermost, level);
        stack.outermost = level;
        return "\"Calls\":" + calls + ",\"Depth\":" + depth + ",\"Level\":" + level + ",\"Outermost\":" + outermost;
    }

    /** Ends the program as an exception does that nothing catches. */
    public static void fail(Throwable fault) {
        Thread thread = Thread.currentThread();
        thread.getThreadGroup().uncaughtException(thread, fault);
        Runtime.getRuntime().halt(1);
    }
}
