package io.tickgrep.write.alert;

/**
 * A result that is to be posted. Its body is made only then, so a resumed run may have another message.
 *
 * @param id the same whenever it is sent
 * @param line the result as JSON
 */
public record Alert(String id, String line) {}
