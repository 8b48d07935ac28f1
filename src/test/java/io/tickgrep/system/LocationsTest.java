package io.tickgrep.system;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocationsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s3://bucket/a.csv            | s3    | s3://bucket/a.csv
            HDFS:/ticks                  | hdfs  | HDFS:/ticks
            kafka://broker:9092/ticks    | kafka | kafka://broker:9092/ticks
            file:///data/a%20b.csv       | file  | /data/a b.csv
            file://localhost/data/a.csv  | file  | /data/a.csv
            file:/data/100%.csv          | file  | /data/100%.csv
            C:/ticks/a.csv               |       | C:/ticks/a.csv
            NASDAQ:AAPL.csv              |       | NASDAQ:AAPL.csv
            ./s3://a.csv                 |       | ./s3://a.csv
            """)
    void aNameIsAUriOrAPath(String name, String scheme, String plain) {
        assertThat(Locations.scheme(name).orElse(null)).isEqualTo(scheme);
        assertThat(Locations.plain(name)).isEqualTo(plain);
    }
}
