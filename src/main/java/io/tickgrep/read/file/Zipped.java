package io.tickgrep.read.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateCompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateParameters;
import org.apache.commons.compress.compressors.deflate64.Deflate64CompressorInputStream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.ProxyInputStream;

/** How an entry is packed, by its archive's index. The entry's own header lacks this where it was written to a pipe. */
record Zipped(int method, long checksum) implements Serializable {
    private static final Map<Integer, IOFunction<InputStream, InputStream>> METHODS = Map.of(
            ZipMethod.STORED.getCode(), bytes -> bytes,
            ZipMethod.DEFLATED.getCode(), Zipped::inflate,
            ZipMethod.ENHANCED_DEFLATED.getCode(), Deflate64CompressorInputStream::new,
            ZipMethod.BZIP2.getCode(), BZip2CompressorInputStream::new);

    boolean isReadable() {
        return METHODS.containsKey(method);
    }

    InputStream unpack(InputStream stored) throws IOException {
        CRC32 seen = new CRC32();
        InputStream bytes = METHODS.getOrDefault(method, same -> same).apply(stored);
        return new ProxyInputStream(new CheckedInputStream(bytes, seen)) {
            @Override
            protected void afterRead(int count) throws IOException {
                if (count < 0 && seen.getValue() != checksum) {
                    throw new IOException("an entry's checksum is not the one in the archive's index");
                }
            }
        };
    }

    private static InputStream inflate(InputStream stored) {
        DeflateParameters bare = new DeflateParameters();
        bare.setWithZlibHeader(false);
        return new DeflateCompressorInputStream(stored, bare);
    }
}
