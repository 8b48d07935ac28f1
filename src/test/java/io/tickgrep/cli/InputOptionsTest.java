package io.tickgrep.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.fault.BadUsage;
import io.tickgrep.read.ReadOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputOptionsTest {
    @Test
    void noOptionsAreTheDefaults() {
        assertThat(ReadOptionsParser.parse()).isEqualTo(ReadOptions.DEFAULTS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tab", "TAB", "\\t", "\t"})
    void aTabHasSeveralSpellings(String tab) {
        assertThat(ReadOptionsParser.parse("--delimiter", tab).layout().delimiter())
                .isEqualTo('\t');
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--delimiter=::",
                "--delimiter=\"",
                "--zone=Mars/Olympus",
                "--encoding=morse",
                "--zero=maybe",
                "--duplicates=first",
                "--max-jump=0.4",
                "--max-jump=0%",
                "--from=05/06/2024",
                "--hours=09:30",
                "--symbols=,",
                "--where= ",
                "--decimal-mark=dash",
                "--time-format=%Y-%m-%d",
                "--time-format=YYYY-MM-dd",
                "--time-format=yyyy-MM-dd hh:mm",
                "--time-format=banana",
                "--symbol= "
            })
    void aWrongValueNamesItsOption(String argument) {
        assertThatThrownBy(() -> ReadOptionsParser.parse(argument))
                .isInstanceOf(BadUsage.class)
                .hasMessageStartingWith(argument.substring(0, argument.indexOf('=')));
    }
}
