package io.tickgrep.run.live.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientSettingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ssl.keystore.password=open sesame                   | cannot open with open sesame. | cannot open with ***.
            sasl.jaas.config=M required username="me" pin="a b"; | me gave a b, not a            | me gave ***, not a
            sasl.jaas.config=M required key='x;y' other=z;      | x;y and z                     | *** and ***
            sasl.jaas.config=M required password=open sesame;   | for key 'sesame' in JAAS config | for key '***' in JAAS config
            sasl.jaas.config=M required debug=true;             | M is required, true           | M is required, true
            client.id=me                                        | at https://me:pw@host/a?key=k now | at https://***@host/a?*** now
            """)
    void onlySecretsAreStruckOut(String setting, String message, String shown, @TempDir Path folder)
            throws IOException {
        Path file = Files.writeString(folder.resolve("kafka.properties"), setting);

        assertThat(new ClientSettings(file.toString()).withoutSecrets(message)).isEqualTo(shown);
    }
}
