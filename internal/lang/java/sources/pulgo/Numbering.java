package pulgo;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The numbers of types and of objects, which hold for the whole run. */
final class Numbering {
    private final Map<String, Integer> types = new HashMap<>();
    private final List<String> newTypes = new ArrayList<>();
    private final Map<Object, Integer> objects = new IdentityHashMap<>();

    int ofType(String kind, String name, String... fields) {
        return types.computeIfAbsent(kind + " " + name + " " + String.join(" ", fields), key -> {
            StringJoiner named = new StringJoiner(",", "[", "]");
            for (String field : fields) {
                named.add("{\"Name\":" + Dump.quote(field) + "}");
            }
            boolean isHeap = "vector".equals(kind) && "PriorityQueue".equals(name);
            newTypes.add("{\"Kind\":\"" + kind + "\",\"Name\":" + Dump.quote(name) + ",\"Fields\":" + named
                + ",\"IsHeap\":" + isHeap + ",\"Encoding\":\"utf-16\"}");
            return types.size() + 1;
        });
    }

    int ofObject(Object object) {
        objects.putIfAbsent(object, objects.size() + 1);
        return objects.get(object);
    }

    /** Returns, as JSON, the types that no record has had yet. */
    String takeNewTypes() {
        String all = "[" + String.join(",", newTypes) + "]";
        newTypes.clear();
        return all;
    }
}
