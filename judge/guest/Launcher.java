import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/** Reuses one JVM across inputs: compiles each one, or runs a stateless program on each. */
public class Launcher {
    static volatile boolean passed;

    public static void main(String[] arguments) throws Exception {
        InputStream resumePipe = new FileInputStream("../pipes/resume");
        OutputStream statusPipe = new FileOutputStream("../pipes/status");
        byte[] message = new byte[9];  // a status byte and a token: see protocol.py
        new Random().nextBytes(message);
        message[0] = 'R';
        statusPipe.write(message);
        do {
            passed = true;
            if (arguments.length == 0) Compiler.compile();
            else runProgram(arguments[0], arguments[1]);
            message[0] = (byte) (passed ? '0' : '1');
            statusPipe.write(message);
        } while (resumePipe.read() >= 0);
    }

    /** A new class loader gives new static fields; the streams are new objects on the same files. */
    static void runProgram(String jar, String mainClass) throws Exception {
        Locale.setDefault(Locale.US);
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
            public void close() {}
        }));
        System.setOut(createPrintStream(FileDescriptor.out));
        System.setErr(createPrintStream(FileDescriptor.err));
        ClassLoader loader = new URLClassLoader(new URL[] {new File(jar).toURI().toURL()}, null);
        ThreadGroup threads = new ThreadGroup("main");
        new Thread(threads, "main") {
            public void run() {
                try {
                    Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
                    main.setAccessible(true);
                    main.invoke(null, (Object) new String[0]);
                } catch (Throwable error) {
                    passed = false;
                    (error.getCause() == null ? error : error.getCause()).printStackTrace();
                }
            }
        }.start();
        for (Thread[] alive = new Thread[1]; threads.enumerate(alive) > 0; ) alive[0].join();
    }

    /** Writes through, as the real streams do for text. */
    static PrintStream createPrintStream(FileDescriptor descriptor) throws IOException {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(descriptor) {
            public void close() {}
        }), true, "UTF-8");
    }

    static class Compiler {
        static final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        static final JavaFileManager files = javac.getStandardFileManager(null, Locale.US, null);

        static void compile() throws IOException {
            String text = Files.readString(Paths.get("source"));
            JavaFileObject source =
                new SimpleJavaFileObject(URI.create("string:///Main.java"), JavaFileObject.Kind.SOURCE) {
                    public CharSequence getCharContent(boolean lenient) { return text; }
                    public boolean isNameCompatible(String name, Kind kind) {
                        return !name.equals("module-info") && !name.equals("package-info");
                    }
                };
            List<String> options = Arrays.asList(Files.readString(Paths.get("options")).split(" "));
            passed = javac.getTask(null, files, null, options, null, Arrays.asList(source)).call();
        }
    }
}
