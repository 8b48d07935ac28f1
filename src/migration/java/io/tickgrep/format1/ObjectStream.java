package io.tickgrep.format1;

import static java.io.ObjectStreamConstants.SC_EXTERNALIZABLE;
import static java.io.ObjectStreamConstants.SC_WRITE_METHOD;
import static java.io.ObjectStreamConstants.TC_ARRAY;
import static java.io.ObjectStreamConstants.TC_BLOCKDATA;
import static java.io.ObjectStreamConstants.TC_CLASSDESC;
import static java.io.ObjectStreamConstants.TC_ENDBLOCKDATA;
import static java.io.ObjectStreamConstants.TC_ENUM;
import static java.io.ObjectStreamConstants.TC_LONGSTRING;
import static java.io.ObjectStreamConstants.TC_NULL;
import static java.io.ObjectStreamConstants.TC_OBJECT;
import static java.io.ObjectStreamConstants.TC_REFERENCE;
import static java.io.ObjectStreamConstants.TC_STRING;
import static java.io.ObjectStreamConstants.baseWireHandle;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes a stream of Java's serialization apart as data. ObjectInputStream would need the old classes, with their names
 * and fields, and would run code of any class that the stream names.
 */
final class ObjectStream {
    /** Any other class did not come from tickgrep. */
    private static final Pattern KNOWN = Pattern.compile(
            "io\\.tickgrep\\.(Bar|ChartLine|Decimal|Direction|Swing|Tick|live\\.SymbolState|pattern\\.OwnPattern|scan\\.(Confirming|Reducing)"
                    + "|clean\\.(Breaks|Candidate|CleanOptions|CleanPlan|Cleaner|FeedRow|Mixes|Repeats|StandIns|TickCell)"
                    + "|series\\.(Amount|AverageRange|BarSize|Bars|Confirmation|Rejections|Retracements|Setup|Side|SwingFinder|SwingSize|Swings|Turns?|Zones))(\\$\\w+)?"
                    + "|java\\.(lang\\.(Enum|Long|Number)|math\\.Big(Decimal|Integer)|time\\.Ser|util\\.(ArrayDeque|ArrayList|CollSer|HashMap|PriorityQueue))"
                    + "|\\[([BJ]|Ljava\\.lang\\.(Long|String);)");

    private static final int HEADER_BYTES = 4;

    private final DataInputStream in;
    private final List<@Nullable Object> handles = new ArrayList<>();

    /** A class, with the kind of each field by its name, and those of its ancestors before it. */
    private record Type(String name, int flags, Map<String, Character> fields, List<Type> ancestors) {}

    private ObjectStream(byte[] bytes) {
        in = new DataInputStream(new ByteArrayInputStream(bytes, HEADER_BYTES, bytes.length));
    }

    static StoredObject read(byte[] bytes) throws IOException {
        return (StoredObject) Objects.requireNonNull(new ObjectStream(bytes).next());
    }

    private @Nullable Object next() throws IOException {
        return content(in.readByte());
    }

    private @Nullable Object content(byte code) throws IOException {
        return switch (code) {
            case TC_NULL -> null;
            case TC_REFERENCE -> handles.get(in.readInt() - baseWireHandle);
            case TC_STRING -> remember(in.readUTF());
            case TC_LONGSTRING ->
                remember(new String(in.readNBytes(Math.toIntExact(in.readLong())), StandardCharsets.UTF_8));
            case TC_CLASSDESC -> type();
            case TC_ENUM -> constant();
            case TC_ARRAY -> array();
            case TC_OBJECT -> object();
            default -> throw new IOException("the stored state has the unknown code " + code);
        };
    }

    private <T> T remember(T value) {
        handles.add(value);
        return value;
    }

    private Type type() throws IOException {
        String name = in.readUTF();
        if (!KNOWN.matcher(name).matches()) {
            throw new IOException("the stored state names the class " + name + ", which tickgrep never stored");
        }
        in.readLong();
        Type type = remember(new Type(name, in.readByte(), new LinkedHashMap<>(), new ArrayList<>()));
        for (int left = in.readShort(); left > 0; left--) {
            char kind = (char) in.readByte();
            type.fields.put(in.readUTF(), kind);
            if (kind == 'L' || kind == '[') {
                next();
            }
        }
        extras(new ArrayList<>());
        if (next() instanceof Type parent) {
            type.ancestors.addAll(parent.ancestors);
            type.ancestors.add(parent);
        }
        return type;
    }

    private @Nullable Object constant() throws IOException {
        next();
        int handle = handles.size();
        handles.add(null);
        handles.set(handle, next());
        return handles.get(handle);
    }

    private StoredObject array() throws IOException {
        Type type = (Type) Objects.requireNonNull(next());
        StoredObject array = remember(new StoredObject(type.name, Map.of(), new ArrayList<>()));
        for (int left = in.readInt(); left > 0; left--) {
            array.items().add(value(type.name.charAt(1)));
        }
        return array;
    }

    private StoredObject object() throws IOException {
        Type type = (Type) Objects.requireNonNull(next());
        StoredObject object = remember(new StoredObject(type.name, new HashMap<>(), new ArrayList<>()));
        for (Type part : Stream.concat(type.ancestors.stream(), Stream.of(type)).toList()) {
            for (Map.Entry<String, Character> field : part.fields.entrySet()) {
                object.fields().put(field.getKey(), value(field.getValue()));
            }
            if ((part.flags & (SC_WRITE_METHOD | SC_EXTERNALIZABLE)) != 0) {
                extras(object.items());
            }
        }
        return object;
    }

    /** What a class writes by itself. Its loose bytes are sizes and options, which are not needed. */
    private void extras(List<@Nullable Object> items) throws IOException {
        for (byte code = in.readByte(); code != TC_ENDBLOCKDATA; code = in.readByte()) {
            if (code == TC_BLOCKDATA) {
                in.skipNBytes(in.readUnsignedByte());
            } else {
                items.add(content(code));
            }
        }
    }

    private @Nullable Object value(char kind) throws IOException {
        return switch (kind) {
            case 'B' -> in.readByte();
            case 'I' -> in.readInt();
            case 'J' -> in.readLong();
            case 'F' -> in.readFloat();
            case 'D' -> in.readDouble();
            case 'Z' -> in.readBoolean();
            default -> next();
        };
    }
}
