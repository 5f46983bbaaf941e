package gridstep;

import java.io.*;

/** Hands text straight to `streams.ts`. Encoding it in Java is most of the time of a small run. */
final class Printer extends PrintStream {
    private static native void send(boolean isError, String text);

    private final boolean isError;

    Printer(FileDescriptor descriptor) {
        super(new FileOutputStream(descriptor));
        isError = descriptor == FileDescriptor.err;
    }

    public void print(String text) { if (out != null) send(isError, String.valueOf(text)); }
    public void print(char symbol) { print(String.valueOf(symbol)); }
    public void print(int number) { print(String.valueOf(number)); }
    public void print(Object value) { print(String.valueOf(value)); }
    public void println() { print("\n"); }
    public void println(String text) { print(text); println(); }
    public void println(int number) { print(number); println(); }
    public void println(Object value) { print(value); println(); }
}
