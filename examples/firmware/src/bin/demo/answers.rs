//! The demo's inputs, and the results that it must get.
//!
//! The device's keys and signatures are those of RFC 6979, appendices A.2.5 and A.2.8, for SHA-256. The vendor's keys,
//! its signatures and the shared secrets come from OpenSSL: `examples/quickstart/main.rs` has the commands for the first
//! two, and the last is `openssl pkeyutl -derive -inkey device.pem -peerkey vendor.pub`.

use hex_literal::hex;

/// The firmware image that the vendor signed.
pub const IMAGE: &[u8; 1056] = include_bytes!("../../../../quickstart/image.bin");
/// The message that the device signs.
pub const MESSAGE: &[u8] = b"sample";

/// The values for one curve. Public keys are SEC 1 points, and signatures are r ‖ s.
pub struct Answers {
    pub vendor_key: &'static [u8],
    pub image_signature: &'static [u8],
    pub device_secret: &'static [u8],
    pub device_key: &'static [u8],
    pub message_signature: &'static [u8],
    pub shared_secret: &'static [u8],
}

pub const P256: Answers = Answers {
    vendor_key: include_bytes!("../../../../quickstart/vendor.sec1"),
    image_signature: &hex!(
        "a6eb97762c844c1bf6e5560a6ee421100d1f14c2f315c01c604907bb9c9d275b"
        "7d38fff1f58277e899fb78d74b7bb65d472abfaa865ac59f63cbc22959c56a33"
    ),
    device_secret: &hex!("c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721"),
    device_key: &hex!(
        "04"
        "60fed4ba255a9d31c961eb74c6356d68c049b8923b61fa6ce669622e60f29fb6"
        "7903fe1008b8bc99a41ae9e95628bc64f2f1b20c2d7e9f5177a3c294d4462299"
    ),
    message_signature: &hex!(
        "efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716"
        "f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8"
    ),
    shared_secret: &hex!("30ae513bcf740e2c38b0293d8312fdfc2ca7eb5b1441c228d7189bfc1dbc862a"),
};

pub const K163: Answers = Answers {
    vendor_key: &hex!("04 041380bab52343d9c831d687a7eacb69fd61d5d96d 03afa33faf1184da5e0bfff3bd18087d75a062cec8"),
    image_signature: &hex!("03910336e5b5fcc914f55aa4063f6060ed9bdbf3a2 0225192bbedd2a2b2e532b8f2b960d23ae76278c99"),
    device_secret: &hex!("009a4d6792295a7f730fc3f2b49cbc0f62e862272f"),
    device_key: &hex!("04 079aee090db05ec252d5cb4452f356be198a4ff96f 0782e29634ddc9a31ef40386e896baa18b53afa5a3"),
    message_signature: &hex!("0113a63990598a3828c407c0f4d2438d990df99a7f 01313a2e03f5412ddb296a22e2c455335545672d9f"),
    shared_secret: &hex!("07e977a78ff50c353ac73c83d072940bb594e42054"),
};
