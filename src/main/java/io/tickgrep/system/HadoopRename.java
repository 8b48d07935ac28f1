package io.tickgrep.system;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URI;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.apache.flink.core.fs.FileSystem;
import org.apache.flink.core.fs.Path;
import org.apache.flink.util.WrappingProxy;

/**
 * Replaces a file on HDFS in one step. HDFS can rename over a file, but Flink's FileSystem does not offer that. Hadoop
 * is the cluster's and not ours, so it is reached by reflection.
 */
public final class HadoopRename {
    private HadoopRename() {}

    /** False, with nothing done, on any other file system. */
    public static boolean over(FileSystem files, Path source, Path target) throws IOException {
        Object inner = files;
        while (inner instanceof WrappingProxy<?> wrapper) {
            inner = wrapper.getWrappedDelegate();
        }
        try {
            Object hadoop = MethodUtils.invokeMethod(inner, "getHadoopFileSystem");
            for (Method method : hadoop.getClass().getMethods()) {
                if (method.getName().equals("rename") && method.getParameterCount() == 3) {
                    Class<?>[] types = method.getParameterTypes();
                    Class<?> option = types[2].getComponentType();
                    Object overwrite = Array.newInstance(option, 1);
                    Array.set(overwrite, 0, option.getField("OVERWRITE").get(null));
                    method.invoke(hadoop, path(types[0], source), path(types[1], target), overwrite);
                    return true;
                }
            }
            return false;
        } catch (InvocationTargetException refused) {
            throw new IOException(String.valueOf(refused.getCause()), refused);
        } catch (ReflectiveOperationException notHadoop) {
            return false;
        }
    }

    private static Object path(Class<?> type, Path path) throws ReflectiveOperationException {
        return type.getConstructor(URI.class).newInstance(path.toUri());
    }
}
