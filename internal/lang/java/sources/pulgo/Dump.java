package pulgo;

import java.util.ArrayList;
import java.util.List;

/** A value as package wire has it. Dumps are in the order of what they hold, and equal only if they show the same. */
final class Dump implements Comparable<Dump> {
    final List<Dump> items = new ArrayList<>();
    final List<Dump> keys = new ArrayList<>();
    int type;
    String text = "";
    double number; // only for the order
    int length;
    int node;
    String flag = ""; // JSON, such as the one for null

    @Override
    public int compareTo(Dump other) {
        int order = Double.compare(number, other.number);
        order = order != 0 ? order : text.compareTo(other.text);
        for (int i = 0; order == 0 && i < Math.min(items.size(), other.items.size()); i++) {
            order = items.get(i).compareTo(other.items.get(i));
        }
        return order != 0 ? order : items.size() - other.items.size();
    }

    String toJson() {
        return write(new StringBuilder()).toString();
    }

    private StringBuilder write(StringBuilder json) {
        json.append("{\"t\":").append(type);
        if (!text.isEmpty()) {
            json.append(",\"s\":").append(quote(text));
        }
        if (length != 0 || node != 0) {
            json.append(",\"n\":").append(length).append(",\"p\":").append(node);
        }
        writeAll(json, "i", items);
        writeAll(json, "k", keys);
        return json.append(flag).append('}');
    }

    private static void writeAll(StringBuilder json, String name, List<Dump> dumps) {
        for (int i = 0; i < dumps.size(); i++) {
            json.append(i == 0 ? ",\"" + name + "\":[" : ",");
            dumps.get(i).write(json);
        }
        json.append(dumps.isEmpty() ? "" : "]");
    }

    static String quote(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char c : text.toCharArray()) {
            boolean needsEscape = c < ' ' || c == '"' || c == '\\' || Character.isSurrogate(c);
            json.append(needsEscape ? String.format("\\u%04x", (int) c) : String.valueOf(c));
        }
        return json.append('"').toString();
    }
}
