package gridjudge;

import java.math.BigInteger;
import java.util.ArrayList;

/** Each operand passes through here unchanged. Its box tells its type. See java/overflows.py. */
public final class Overflows {
    private static final ArrayList<Object> lefts = new ArrayList<>();
    private static boolean hasReported;

    public static <T> T left(T value) {
        lefts.add(value);
        return value;
    }

    public static <T> T right(int line, char operator, T value) {
        Object left = lefts.remove(lefts.size() - 1);
        check(line, operator, left, value, left instanceof Long || value instanceof Long);
        return value;
    }

    /** As in `sum += value`, which is cut to the type of `sum`. */
    public static <T> T onto(int line, char operator, Object target, T value) {
        check(line, operator, target, value, target instanceof Long);
        return value;
    }

    private static void check(int line, char operator, Object left, Object right, boolean isLong) {
        if (hasReported || !isWhole(left) || !isWhole(right)) return;
        long a = ((Number) left).longValue(), b = ((Number) right).longValue();
        double rough = operator == '+' ? (double) a + b : operator == '-' ? (double) a - b : (double) a * b;
        if (Math.abs(rough) < (isLong ? 9e18 : 2e9)) return;
        BigInteger x = BigInteger.valueOf(a), y = BigInteger.valueOf(b);
        BigInteger exact = operator == '+' ? x.add(y) : operator == '-' ? x.subtract(y) : x.multiply(y);
        if (exact.bitLength() < (isLong ? Long.SIZE : Integer.SIZE)) return;
        hasReported = true;
        String sum = a + " " + operator + " " + b;
        System.err.println("gridjudge-overflow " + line + " " + sum + (isLong ? " long" : " int"));
    }

    private static boolean isWhole(Object value) {
        return value instanceof Integer || value instanceof Long;
    }
}
