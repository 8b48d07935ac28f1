package io.tickgrep.write.alert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tickgrep.fault.BadUsage;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateTest {
    private static final List<String> COLUMNS = List.of("symbol", "price", "stop", "points", "my time");
    private static final String LINE = """
            {"symbol":"<!a> \\"b\\" \\\\ {price}&\\n","price":1.50,"stop":null,"points":[{"a":1}],"my time":"2024-01-02"}""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            false | {PRICE} on { my time }{stop}  | 1.50 on 2024-01-02
            false | [{price}] up {}               | [1.50] up {}
            false | "{price}"                     | "1.50"
            false | {symbol}                      | <!a> "b" \\ {price}&\\u000a
            true  | {"t":"{symbol}"}              | {"t":"<!a> \\"b\\" \\\\ {price}&\\n"}
            true  | {"t":{symbol}}                | {"t":"<!a> \\"b\\" \\\\ {price}&\\n"}
            true  | {"t":"<b>{symbol:html}</b>"}  | {"t":"<b>&lt;!a&gt; \\"b\\" \\\\ {price}&amp;\\n</b>"}
            true  | {"t":"\\"{stop}","p":{price}} | {"t":"\\"","p":1.50}
            true  | [{stop},{points},{"e":{}}]    | [null,[{"a":1}],{"e":{}}]
            true  | {"t":"{points}"}              | {"t":"[{\\"a\\":1}]"}
            """)
    void fillsInValues(boolean isJson, String text, String body) {
        Template template = Template.parse(text).about(COLUMNS);

        assertThat(template.fill(LINE)).isEqualTo(body);
        assertThat(template.isJson()).isEqualTo(isJson);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {symbl}             | no column "symbl"; did you mean "symbol"?
            {"t":"{symbl}"}     | no column "symbl"
            {"t":"{symbol}"     | begins as JSON
            {'t':'{symbol}'}    | begins as JSON
            {t:{symbol}}        | begins as JSON
            {"t":"\\{symbol}"}  | begins as JSON
            {"t":1} {symbol}    | more follows its end
            ` `                 | is empty
            """)
    void refusesSlips(String text, String cause) {
        assertThatThrownBy(() -> Template.parse(text).about(COLUMNS))
                .isInstanceOf(BadUsage.class)
                .hasMessageContaining(cause);
    }
}
