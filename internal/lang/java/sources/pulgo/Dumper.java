package pulgo;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.Function;

/** Writes down one value. It calls only the library's methods, and reads the author's objects by their fields. */
final class Dumper {
    // The limits of one value, as Go's recorder has them.
    private static final int MAX_PARTS = 6000;
    private static final int MAX_DEPTH = 400;
    private static final int MAX_TEXT = 500;
    private static final int[] ITEMS_BY_NESTING = {500, 64, 64, 16};
    private static final int SHORT_LIST = 16;
    private static final int KEY_PARTS = 16;

    private static final String READING_METHODS = "size|toArray|iterator|forEach|entrySet|keySet|getKey|getValue";

    private static final String NULL = ",\"0\":\"null\"";
    private static final String UNKNOWN = ",\"u\":true";
    private static final String AGAIN = ",\"a\":true";
    private static final String REPEATS = ",\"r\":true";

    private final Numbering numbering;
    private final Set<Integer> seen = new HashSet<>();
    private int parts; // that may still be written
    private int depth;

    private Dumper(Numbering numbering, int parts) {
        this.numbering = numbering;
        this.parts = parts;
    }

    static Dump of(Numbering numbering, Object value) {
        return new Dumper(numbering, MAX_PARTS).dump(value, 0);
    }

    /** Writes down a plain value, or a node without those that it leads to. */
    static Dump ofArgument(Numbering numbering, Object value) {
        return new Dumper(numbering, 1).dump(value, 0);
    }

    /** Writes down a value that lies within so many collections. */
    private Dump dump(Object value, int nesting) {
        parts--;
        Dump dump = new Dump();
        if (value == null || depth > MAX_DEPTH) {
            dump.flag = value == null ? NULL : UNKNOWN;
            return dump;
        }
        depth++;
        if (!addPlain(dump, value) && !addCollection(dump, value, nesting)) {
            addObject(dump, value);
        }
        depth--;
        return dump;
    }

    static boolean isOfLibrary(Class<?> type) {
        return type.getName().startsWith("java.");
    }

    private boolean addPlain(Dump dump, Object value) {
        if (value instanceof Enum) {
            return addPlain(dump, ((Enum<?>) value).name());
        }
        if (!isOfLibrary(value.getClass())) {
            return false;
        }
        if (value instanceof CharSequence) {
            CharSequence text = (CharSequence) value;
            dump.length = text.length();
            return setText(dump, "string", "String", text.subSequence(0, Math.min(dump.length, MAX_TEXT)));
        }
        if (value instanceof Character) {
            dump.number = (Character) value;
            return setText(dump, "character", "char", (int) (Character) value);
        }
        if (value instanceof Number) {
            dump.number = ((Number) value).doubleValue();
            if (value instanceof BigDecimal) {
                return setText(dump, "other", "BigDecimal", value);
            }
            boolean isFloat = value instanceof Double || value instanceof Float;
            return isFloat ? setText(dump, "float", "double", value) : setText(dump, "integer", "int", value);
        }
        return value instanceof Boolean && setText(dump, "boolean", "boolean", value);
    }

    private boolean setText(Dump dump, String kind, String name, Object text) {
        dump.type = numbering.ofType(kind, name);
        dump.text = text.toString();
        return true;
    }

    /** A class of the author's counts as a collection only if it has no method that reading one would call. */
    private static boolean readsAsLibrarys(Class<?> type) {
        return isOfLibrary(type) || readsAsLibrarys(type.getSuperclass())
            && Arrays.stream(type.getDeclaredMethods()).noneMatch(method -> method.getName().matches(READING_METHODS));
    }

    private static Class<?> libraryClassOf(Class<?> type) {
        return isOfLibrary(type) || type.isArray() ? type : libraryClassOf(type.getSuperclass());
    }

    private boolean addCollection(Dump dump, Object value, int nesting) {
        String name = libraryClassOf(value.getClass()).getSimpleName();
        boolean mayBeOne = value instanceof Collection || value instanceof Map || value instanceof Map.Entry;
        if (value.getClass().isArray()) {
            addList(dump, "vector", name, value, nesting);
        } else if (value.getClass() == BitSet.class) {
            addList(dump, "set", name, ((BitSet) value).stream().toArray(), nesting);
        } else if (!mayBeOne || !readsAsLibrarys(value.getClass())) {
            return false;
        } else if (value instanceof Map.Entry) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
            addList(dump, "tuple", "Entry", new Object[] {entry.getKey(), entry.getValue()}, nesting);
        } else if (value instanceof Map) {
            addMap(dump, name, (Map<?, ?>) value, nesting);
        } else if (value instanceof Set) {
            addList(dump, "set", name, inOrder(value, new ArrayList<Object>((Set<?>) value), key -> key).toArray(), nesting);
        } else {
            addList(dump, "vector", name, ((Collection<?>) value).toArray(), nesting);
        }
        return true;
    }

    /** Sorts the entries of a set or a map by their keys, unless it has an order of its own. */
    private <T> List<T> inOrder(Object owner, List<T> entries, Function<T, Object> keyOf) {
        boolean isSorted = owner instanceof SortedSet || owner instanceof SortedMap;
        boolean isLinked = owner instanceof LinkedHashSet || owner instanceof LinkedHashMap;
        if (!isSorted && !isLinked && parts >= 0) {
            Map<T, Dump> keys = new IdentityHashMap<>();
            entries.forEach(entry -> keys.put(entry, new Dumper(numbering, KEY_PARTS).dump(keyOf.apply(entry), 0)));
            entries.sort(Comparator.comparing(keys::get));
        }
        return entries;
    }

    private static int mostItems(int nesting) {
        return ITEMS_BY_NESTING[Math.min(nesting, ITEMS_BY_NESTING.length - 1)];
    }

    private void addMap(Dump dump, String name, Map<?, ?> map, int nesting) {
        dump.type = numbering.ofType("map", name);
        dump.length = map.size();
        dump.node = numbering.ofObject(map);
        List<Object[]> entries = new ArrayList<>();
        map.forEach((key, value) -> entries.add(new Object[] {key, value}));
        for (Object[] entry : inOrder(map, entries, entry -> entry[0])) {
            if (parts >= 0 && dump.keys.size() < mostItems(nesting)) {
                dump.keys.add(dump(entry[0], nesting + 1));
                dump.items.add(dump(entry[1], nesting + 1));
            }
        }
    }

    /** Of an array whose end repeats, it writes down only what comes before that, and the first of those. */
    private void addList(Dump dump, String kind, String name, Object array, int nesting) {
        dump.type = numbering.ofType(kind, name);
        dump.length = Array.getLength(array);
        int count = Math.min(dump.length, mostItems(nesting));
        boolean repeats = parts >= 0 && dump.length > SHORT_LIST && Repeats.between(array, count - 1, dump.length);
        while (repeats && count > 1 && Repeats.between(array, count - 2, count)) {
            count--;
        }
        for (int i = 0; i < count && parts >= 0; i++) {
            dump.items.add(dump(Array.get(array, i), nesting + 1));
        }
        dump.flag = repeats && dump.items.size() == count && count < dump.length ? REPEATS : "";
    }

    private void addObject(Dump dump, Object value) {
        Class<?> type = value.getClass();
        List<Field> fields = fieldsOf(type);
        boolean hidesItsContents = isOfLibrary(type) || value instanceof Collection || value instanceof Map;
        if (type.isSynthetic() || hidesItsContents && fields.isEmpty()) {
            String name = type.isSynthetic() ? "lambda" : type.getSimpleName();
            setText(dump, "opaque", name, name);
            return;
        }
        dump.type = numbering.ofType("struct", type.getSimpleName(), fields.stream().map(Field::getName).toArray(String[]::new));
        int node = numbering.ofObject(value);
        if (!seen.contains(node) && parts < 0) {
            dump.flag = UNKNOWN;
            return;
        }
        dump.node = node;
        if (!seen.add(node)) {
            dump.flag = AGAIN;
            return;
        }
        for (Field field : fields) {
            dump.items.add(dump(read(field, value), 0));
        }
    }

    /** Returns the fields of the author's classes, and the public ones of the library's, as those of java.awt.Point. */
    private static List<Field> fieldsOf(Class<?> type) {
        List<Field> fields = type.getSuperclass() == null ? new ArrayList<>() : fieldsOf(type.getSuperclass());
        for (Field field : type.getDeclaredFields()) {
            boolean isOpen = !isOfLibrary(type) || Modifier.isPublic(field.getModifiers());
            if (isOpen && !field.isSynthetic() && !Modifier.isStatic(field.getModifiers())) {
                fields.add(field);
            }
        }
        return fields;
    }

    private static Object read(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException refusal) {
            throw new IllegalStateException(refusal);
        }
    }
}
