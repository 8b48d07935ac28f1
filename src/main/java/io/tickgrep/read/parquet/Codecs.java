package io.tickgrep.read.parquet;

import com.github.luben.zstd.Zstd;
import io.airlift.compress.Decompressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lzo.LzoDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.format.CompressionCodec;
import org.brotli.dec.BrotliInputStream;
import org.xerial.snappy.Snappy;

/** Unpacks pages. parquet-java's own codecs are Hadoop's. */
final class Codecs {
    private static final int FRAME_HEADER_BYTES = 2 * Integer.BYTES;

    private Codecs() {}

    /** The packed bytes run from the start to the array's end. */
    static ByteBuffer unpack(CompressionCodec codec, byte[] packed, int start, int size) throws IOException {
        int length = packed.length - start;
        if (codec == CompressionCodec.UNCOMPRESSED || size == 0) {
            return ByteBuffer.wrap(packed, start, size);
        }
        byte[] plain = new byte[size];
        long unpacked = switch (codec) {
            case SNAPPY -> unsnap(packed, start, plain);
            case ZSTD -> Zstd.decompressByteArray(plain, 0, size, packed, start, length);
            case GZIP -> fill(plain, new GZIPInputStream(new ByteArrayInputStream(packed, start, length), length));
            case BROTLI -> fill(plain, new BrotliInputStream(new ByteArrayInputStream(packed, start, length)));
            case LZO -> unframe(new LzoDecompressor(), packed, start, plain);
            case LZ4 -> unframe(new Lz4Decompressor(), packed, start, plain);
            default -> new Lz4Decompressor().decompress(packed, start, length, plain, 0, size);
        };
        Faults.require(unpacked == size, "the page's size");
        return ByteBuffer.wrap(plain);
    }

    /** The native library is twice as quick as aircompressor's, but does not check that its output has room. */
    private static int unsnap(byte[] packed, int start, byte[] plain) throws IOException {
        int length = packed.length - start;
        Faults.require(
                start >= 0 && length > 0 && Snappy.uncompressedLength(packed, start, length) == plain.length,
                "the page's size");
        return Snappy.uncompress(packed, start, length, plain, 0);
    }

    /** Reads on to the end, where a checksum may be. */
    private static int fill(byte[] plain, InputStream stream) throws IOException {
        try (stream) {
            return stream.readNBytes(plain, 0, plain.length) + (stream.read() < 0 ? 0 : 1);
        }
    }

    /** Hadoop writes blocks, each its size and then parts that start with theirs. Other writers use one bare part. */
    private static int unframe(Decompressor parts, byte[] bytes, int start, byte[] plain) {
        ByteBuffer packed = ByteBuffer.wrap(bytes).position(start);
        int first = packed.remaining() > FRAME_HEADER_BYTES ? packed.getInt(start) : 0;
        if (first <= 0 || first > plain.length) {
            return parts.decompress(bytes, start, packed.remaining(), plain, 0, plain.length);
        }
        int size = 0;
        while (packed.hasRemaining()) {
            for (int end = size + packed.getInt(); size < end; ) {
                int length = packed.getInt();
                size += parts.decompress(bytes, packed.position(), length, plain, size, end - size);
                packed.position(packed.position() + length);
            }
        }
        return size;
    }
}
