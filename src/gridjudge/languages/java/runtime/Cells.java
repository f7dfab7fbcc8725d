package gridjudge;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;

/** Built into an instrumented Java solution. See languages/syntax/cells.py. */
public final class Cells extends Thread {
    private static final int CLOCK = 0, CURRENT = 1, PATIENCE = 2, MILLISECONDS_A_TICK = 4;

    /** As they were at the start. */
    public static final int[] values;
    private static final long deadline;
    private static IntBuffer shared;
    private static volatile int clock = 1, current;
    private static int steps;

    static {
        try (RandomAccessFile file = new RandomAccessFile("gridjudge-cells", "rw")) {
            byte[] bytes = new byte[(int) file.length()];
            file.readFully(bytes);
            values = new int[bytes.length / 4];
            ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asIntBuffer().get(values);
            if (values[CURRENT] != 0) {
                ByteBuffer mapped =
                        file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, bytes.length);
                shared = mapped.order(ByteOrder.nativeOrder()).asIntBuffer();
            }
        } catch (IOException error) {
            throw new IllegalStateException(error);
        }
        deadline = System.nanoTime() + 1_000_000L * values[PATIENCE];
        if (values[CLOCK] != 0) {
            Thread sampler = new Cells();
            sampler.setDaemon(true);
            sampler.start();
        }
    }

    /** It is false, so that it can stand beside a test. */
    public static boolean reach(int probe) {
        shared.put(probe, clock);
        if (values[CLOCK] == 0) shared.put(probe + 1, shared.get(probe + 1) + 1);
        current = probe;
        return false;
    }

    /** Ends an edited program that hangs. To kill it would cost a new JVM. */
    public static void step() {
        if (++steps % 256 == 0 && System.nanoTime() > deadline) {
            steps--;
            throw new OutOfTime();
        }
    }

    @Override
    public void run() {
        try {
            while (true) {
                Thread.sleep(MILLISECONDS_A_TICK);
                shared.put(CLOCK, clock += MILLISECONDS_A_TICK);
                int spent = current + 1;
                shared.put(spent, shared.get(spent) + MILLISECONDS_A_TICK);
            }
        } catch (InterruptedException stopped) {
            // The program is ending.
        }
    }

    private static final class OutOfTime extends RuntimeException {
        OutOfTime() {
            super(null, null, false, false);
        }
    }
}
