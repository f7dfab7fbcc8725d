package gridjudge;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/**
 * Runs one program again and again in this JVM: {@code Host CLASS_PATH MAIN_CLASS}.
 *
 * <p>Each run gets a new class loader, so its static state starts anew, and new standard streams.
 * Whenever a run leaves anything behind, the JVM ends with the run's status, just as a fresh one
 * would, and the supervisor starts another. The protocol is in supervisor/resident.py.
 */
public final class Host {
    public static void main(String[] arguments) throws IOException {
        DataInputStream requests =
                new DataInputStream(new BufferedInputStream(new FileInputStream("/dev/fd/3")));
        OutputStream replies = new FileOutputStream("/dev/fd/4");
        Classes classes = new Classes(arguments[0], arguments[1]);
        Run.noteOwnThreads();
        replies.write(0);
        for (String[] words = next(requests); words != null; words = next(requests)) {
            replies.write(new Run(classes, words).toItsEnd());
        }
        Runtime.getRuntime().halt(0);
    }

    /** The arguments of the next run, or null if the supervisor has gone. */
    static String[] next(DataInputStream requests) {
        try {
            String[] words = new String[requests.readInt()];
            for (int index = 0; index < words.length; index++) {
                byte[] word = new byte[requests.readInt()];
                requests.readFully(word);
                words[index] = new String(word, StandardCharsets.UTF_8);
            }
            return words;
        } catch (IOException hungUp) {
            return null;
        }
    }
}
