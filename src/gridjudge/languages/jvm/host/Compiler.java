package gridjudge;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Runs javac again and again in this JVM. The protocol is in supervisor/resident.py. */
public final class Compiler {
    private static final int ABNORMAL = 4;

    public static void main(String[] unused) throws IOException {
        DataInputStream requests =
                new DataInputStream(new BufferedInputStream(new FileInputStream("/dev/fd/3")));
        OutputStream replies = new FileOutputStream("/dev/fd/4");
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        replies.write(0);
        for (String[] words = Host.next(requests); words != null; words = Host.next(requests)) {
            replies.write(javac == null ? ABNORMAL : javac.run(null, null, null, words));
        }
    }
}
