//! Matter's passcode handshake, which is SPAKE2+, between two whole nodes that are joined in memory.

use crate::{ours, theirs};
use core::pin::pin;
use core::task::{Context, Poll, Waker};
use embassy_futures::select::{Either4, select4};
use embassy_sync::{blocking_mutex::raw::NoopRawMutex, channel::Channel};
use embassy_time::{Duration, MockDriver};
use rs_matter_crypto::Crypto;
use rs_matter_node::Matter;
use rs_matter_node::transport::exchange::Exchange;
use rs_matter_node::transport::network::{Address, NetworkReceive, NetworkSend, NoNetwork};
use rs_matter_node_core::test_device::{TEST_BASIC_COMM, TEST_DEV_ATT, TEST_DEV_COMM, TEST_DEV_DET};
use rs_matter_sc::SecureChannel;
use rs_matter_sc::pase::{MAX_COMM_WINDOW_TIMEOUT_SECS, PaseInitiator};
use rs_matter_utils::error::{Error, ErrorCode};
use std::net::{Ipv6Addr, SocketAddr};

/// What each node calls the other. No socket is opened.
const PEER: Address = Address::Udp(SocketAddr::new(std::net::IpAddr::V6(Ipv6Addr::LOCALHOST), 5540));

/// Packets on their way in one direction.
struct Link(Channel<NoopRawMutex, Vec<u8>, 8>);

impl NetworkSend for &Link {
    async fn send_to(&mut self, packet: &[u8], _: Address) -> Result<(), Error> {
        self.0.send(packet.to_vec()).await;
        Ok(())
    }
}

impl NetworkReceive for &Link {
    async fn wait_available(&mut self) -> Result<(), Error> {
        self.0.ready_to_receive().await;
        Ok(())
    }

    async fn recv_from(&mut self, buffer: &mut [u8]) -> Result<(usize, Address), Error> {
        let packet = self.0.receive().await;
        buffer[..packet.len()].copy_from_slice(&packet);
        Ok((packet.len(), PEER))
    }
}

/// Runs a future on a mock clock, so that a slow host causes no time-out.
fn finish<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    for _ in 0..60_000 {
        if let Poll::Ready(output) = future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return output;
        }
        MockDriver::get().advance(Duration::from_millis(1));
    }
    panic!("the handshake did not end");
}

/// It succeeds only if each side has accepted the other's confirmation of the key.
fn handshake(prover: impl Crypto, verifier: impl Crypto, passcode: u32) -> Result<(), ErrorCode> {
    let [controller, device] = [(); 2].map(|()| Box::new(Matter::new(&TEST_DEV_DET, TEST_DEV_COMM, &TEST_DEV_ATT, 0)));
    let (out, back) = (Link(Channel::new()), Link(Channel::new()));
    device.open_basic_comm_window(MAX_COMM_WINDOW_TIMEOUT_SECS, &verifier, &()).unwrap();
    let responder = async {
        let channel = SecureChannel::new(&*device, &verifier, &());
        loop {
            // The initiator's outcome tells of any failure here.
            let _ = channel.handle(Exchange::accept(device.transport()).await.unwrap()).await;
        }
    };
    let initiator = async {
        let exchange = Exchange::initiate_plaintext(controller.transport(), &prover, PEER).await?;
        PaseInitiator::perform(&*controller, exchange, &prover, passcode, None).await.map(drop)
    };
    match finish(select4(
        Box::pin(initiator),
        Box::pin(responder),
        Box::pin(controller.run(&prover, &out, &back, NoNetwork)),
        Box::pin(device.run(&verifier, &back, &out, NoNetwork)),
    )) {
        Either4::First(outcome) => outcome.map_err(|error| error.code()),
        stopped => panic!("a node stopped: {stopped:?}"),
    }
}

/// The cases are one test because they share the clock.
#[test]
fn the_two_back_ends_agree_in_either_role_on_the_right_passcode_alone() {
    let right = u32::from_le_bytes(*TEST_BASIC_COMM.password.access());
    for (passcode, expected) in [(right, Ok(())), (right + 1, Err(ErrorCode::Invalid))] {
        assert_eq!(handshake(ours(1), theirs(2), passcode), expected);
        assert_eq!(handshake(theirs(3), ours(4), passcode), expected);
    }
}
