package gridstep;

import java.io.*;
import java.lang.reflect.*;
import java.security.Permission;
import java.util.*;
import sun.misc.Unsafe;

/** One run of the program, with a class loader of its own, so that its static state is fresh. */
public final class Runner extends ClassLoader implements Runnable {
    /** Gives the names of the program's classes, with spaces between. */
    private static native String awaitRun();
    private static native byte[] readClass(String name);
    private static native void noteMainClass(String name);
    /** Ends the run. The thread that calls it never wakes. */
    private static native void exit(int status, int line);

    private final String[] classes;

    private Runner(String[] classes) {
        super(null);
        this.classes = classes;
    }

    public static void main(String[] arguments) {
        warmUp();
        System.setProperty("ONLINE_JUDGE", "1");
        System.setSecurityManager(new SecurityManager() {
            public void checkPermission(Permission permission) {}
            public void checkPackageAccess(String name) {}
            public void checkExit(int status) { exit(status, 0); }
        });
        while (true) {
            Runner runner = new Runner(awaitRun().split(" "));
            new Thread(new ThreadGroup("program"), runner, "main").start();
        }
    }

    /** The first use of each takes seconds, which must not count against a program. */
    private static void warmUp() {
        Scanner scanner = new Scanner(String.format("%d a\nb", 1));
        scanner.nextInt();
        scanner.next();
        Arrays.stream(scanner.nextLine().split(" ")).mapToInt(String::length).toArray();
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = readClass(name);
        if (bytes == null) throw new ClassNotFoundException(name);
        return defineClass(name, bytes, 0, bytes.length);
    }

    public void run() {
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        System.setOut(new Printer(FileDescriptor.out));
        System.setErr(new Printer(FileDescriptor.err));
        try {
            mainMethod().invoke(null, (Object) new String[0]);
            joinOtherThreads();
            exit(0, 0);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            crash(wrapper.getCause());
        } catch (Throwable thrown) {
            crash(thrown);
        }
    }

    private Method mainMethod() throws ReflectiveOperationException {
        Method method = MainClass.mainMethod(this, classes);
        noteMainClass(method.getDeclaringClass().getName());
        // Doppio would leave the static initialisers until a field is first used,
        // and its `Class.forName` refuses a Korean name.
        Unsafe.getUnsafe().ensureClassInitialized(method.getDeclaringClass());
        method.setAccessible(true);
        return method;
    }

    private static void joinOtherThreads() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount()];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread != Thread.currentThread() && !thread.isDaemon()) thread.join();
        }
    }

    private static void crash(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        int line = 0;
        int outermost = -1;
        for (int depth = 0; depth < frames.length; depth++) {
            if (!"Main.java".equals(frames[depth].getFileName())) continue;
            if (line == 0) line = frames[depth].getLineNumber();
            outermost = depth;
        }
        PrintStream errors = new Printer(FileDescriptor.err);
        errors.println("Exception in thread \"main\" " + thrown);
        for (int depth = 0; depth <= outermost && depth < 50; depth++) errors.println("\tat " + frames[depth]);
        exit(1, line);
    }
}
