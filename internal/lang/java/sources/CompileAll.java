import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Calls javac once for each list of arguments in a file, and prints each call's exit status.
 * A NUL ends an argument, and a second one its list. No call sees another's classes.
 */
final class CompileAll {
    private CompileAll() {
    }

    public static void main(String[] args) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        OutputStream nowhere = OutputStream.nullOutputStream();
        String[] calls = Files.readString(Path.of(args[0])).split("\0\0");
        Arrays.stream(calls)
            .parallel()
            .mapToInt(call -> javac.run(null, nowhere, nowhere, call.split("\0")))
            .forEachOrdered(System.out::println);
    }
}
