package io.tickgrep.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import org.junit.jupiter.api.Test;

class LocalHostNameTest {
    @Test
    void theMachineIsItsLoopbackAddress() throws Exception {
        assertThat(LocalHostName.<InetAddress>asLoopback(InetAddress::getLocalHost))
                .isSameAs(InetAddress.getLoopbackAddress());
    }
}
