package io.tickgrep.read.file;

import io.tickgrep.fault.Refusal;
import io.tickgrep.read.file.FileFinder.Found;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Lists the data files in a zip archive. */
final class Archives {
    private Archives() {}

    /** Any other file is its own one source. */
    static Found unpack(InputFile file) {
        try (SeekableByteChannel channel = Storage.of(file.location()).open(file.location())) {
            Signature format = Signature.of(Channels.newInputStream(channel).readNBytes(Signature.SIGNATURE_BYTES));
            if (format == Signature.ZIP) {
                return list(file, entries(file, channel));
            }
            boolean isPlain = format == Signature.TEXT || format == Signature.PARQUET;
            return new Found(List.of(isPlain ? file : file.compressed()), List.of(), Set.of());
        } catch (IOException failure) {
            throw InputFile.unreadable(file.shown(), failure);
        }
    }

    private static List<ZipArchiveEntry> entries(InputFile file, SeekableByteChannel channel) {
        try (ZipFile zip = ZipFile.builder().setSeekableByteChannel(channel).get()) {
            return Collections.list(zip.getEntries());
        } catch (IOException failure) {
            throw file.damaged(failure);
        }
    }

    private static Found list(InputFile file, List<ZipArchiveEntry> entries) {
        if (entries.stream().map(ZipArchiveEntry::getName).anyMatch(Archives::isPartOfWorkbook)) {
            throw file.refusal(Signature.WORKBOOK.advice());
        }
        TableFolders.check(file, entries.stream().map(ZipArchiveEntry::getName).toList());
        List<InputFile> sources = new ArrayList<>();
        List<String> passedOver = new ArrayList<>();
        entries.sort(Comparator.comparing(ZipArchiveEntry::getName));
        for (ZipArchiveEntry entry : entries) {
            if (entry.isDirectory()) {
                continue;
            }
            String name = entry.getName().substring(entry.getName().lastIndexOf('/') + 1);
            if (FileNames.isClutter(name) || isInHiddenFolder(entry.getName())) {
                passedOver.add(name);
            } else {
                sources.add(source(file, entry, name));
            }
        }
        if (sources.isEmpty()) {
            throw new Refusal(file + ": the archive holds no data files.");
        }
        return new Found(
                sources,
                passedOver,
                sources.stream()
                        .filter(source -> FileNames.isJson(source.shown()))
                        .collect(Collectors.toUnmodifiableSet()));
    }

    private static InputFile source(InputFile archive, ZipArchiveEntry entry, String name) {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw archive.refusal("the archive has a password. Unpack it first.");
        }
        Zipped zipped = new Zipped(entry.getMethod(), entry.getCrc());
        if (!zipped.isReadable()) {
            throw archive.refusal(
                    "the archive is packed by a method other than Deflate, Deflate64 or bzip2." + " Unpack it first.");
        }
        return archive.entry(entry.getName(), name, entry.getDataOffset(), entry.getCompressedSize(), zipped);
    }

    private static boolean isInHiddenFolder(String path) {
        return Arrays.stream(path.split("/")).anyMatch(part -> !part.equals(".") && FileNames.isHidden(part));
    }

    private static boolean isPartOfWorkbook(String path) {
        return path.startsWith("xl/workbook.") || path.equals("content.xml") || path.equals("Index/Document.iwa");
    }
}
