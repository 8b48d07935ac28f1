package io.tickgrep.system;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.jspecify.annotations.Nullable;

/** Sets the JDK's fields through Unsafe, which Flink needs anyway. Reflection would need flags that Maven lacks. */
final class PrivateFields {
    private final Object unsafe;

    PrivateFields() throws ReflectiveOperationException {
        Class<?> type = Class.forName("sun.misc.Unsafe");
        // From Java 24 on its first use, here or in Flink, prints four lines that a user can do nothing about.
        Field warned = FieldUtils.getDeclaredField(type, "memoryAccessWarned", true);
        if (warned != null) {
            warned.setBoolean(null, true);
        }
        unsafe = FieldUtils.readDeclaredStaticField(type, "theUnsafe", true);
    }

    Object blank(Class<?> type) throws ReflectiveOperationException {
        return MethodUtils.invokeMethod(unsafe, "allocateInstance", type);
    }

    /** The owner of a static field is its class. */
    void set(Object owner, String name, @Nullable Object value) throws ReflectiveOperationException {
        Field field = (owner instanceof Class<?> type ? type : owner.getClass()).getDeclaredField(name);
        boolean isStatic = Modifier.isStatic(field.getModifiers());
        Object base = isStatic ? MethodUtils.invokeMethod(unsafe, "staticFieldBase", field) : owner;
        Object offset = MethodUtils.invokeMethod(unsafe, isStatic ? "staticFieldOffset" : "objectFieldOffset", field);
        Class<?> kind = field.getType().isPrimitive() ? field.getType() : Object.class;
        unsafe.getClass()
                .getMethod("put" + StringUtils.capitalize(kind.getSimpleName()), Object.class, long.class, kind)
                .invoke(unsafe, base, offset, value);
    }
}
