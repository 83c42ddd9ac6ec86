package pulgo;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Objects;

/** Finds the end of a large array that the run has not used. */
final class Repeats {
    private static final int LEVELS = 4;

    private Repeats() {
    }

    /** Tells whether the items between two indices are all the same. If so, they equal themselves moved by one. */
    static boolean between(Object array, int from, int to) {
        if (!(array instanceof Object[])) {
            return Objects.deepEquals(copyOf(array, from, to - 1), copyOf(array, from + 1, to));
        }
        Object[] items = (Object[]) array;
        int last = to - 1;
        while (last > from && areAlike(items[last], items[from], LEVELS)) {
            last--;
        }
        return last == from;
    }

    private static Object copyOf(Object array, int from, int to) {
        Object copy = Array.newInstance(array.getClass().getComponentType(), to - from);
        System.arraycopy(array, from, copy, 0, to - from);
        return copy;
    }

    /** Is true only of equal values. It looks so many levels deep, and takes two of the author's objects for different. */
    private static boolean areAlike(Object a, Object b, int levels) {
        if (a == b || a == null || b == null || a.getClass() != b.getClass() || levels == 0) {
            return a == b;
        }
        if (a instanceof Object[]) {
            Object[] x = (Object[]) a;
            Object[] y = (Object[]) b;
            int same = 0;
            while (same < Math.min(x.length, y.length) && areAlike(x[same], y[same], levels - 1)) {
                same++;
            }
            return same == Math.max(x.length, y.length);
        }
        if (Dumper.isOfLibrary(a.getClass()) && a instanceof Collection) {
            return areAlike(((Collection<?>) a).toArray(), ((Collection<?>) b).toArray(), levels);
        }
        boolean isPlain = a instanceof String || a instanceof Number || a instanceof Character || a instanceof Boolean;
        return (a.getClass().isArray() || isPlain && Dumper.isOfLibrary(a.getClass())) && Objects.deepEquals(a, b);
    }
}
