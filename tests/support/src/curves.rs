//! Curves small enough for the model and for Miri to be quick on them, but of more than one limb.

// The identifiers are under the arc that X.660 keeps for examples.
curvesmith::curve! {
    /// A general a, and an order that takes one limb more than the field.
    pub struct Prime64: Weierstrass {
        oid: "2.999.1",
        field: Montgomery("ffffffffffffffc5"),
        a: "60c828bf7c93a5f0",
        b: "1a603180aebd751a",
        gx: "ef4ac9bf4aba7254",
        gy: "78272ca9a7562efa",
        n: "100000000fb2d977b",
        h: 1,
    }
}

curvesmith::curve! {
    /// Spare bits for lazy sums, and a cofactor.
    pub struct Prime61: Weierstrass {
        oid: "2.999.2",
        field: PseudoMersenne("1fffffffffffffff"),
        a: "-3",
        b: "1c648e3eadc5f823",
        gx: "b51b5a5549f76e5",
        gy: "167498720a6f2a9",
        n: "7ffffffe60b0659",
        h: 4,
    }
}

curvesmith::curve! {
    /// An order that fills its limbs.
    pub struct Glv64: Glv {
        field: PseudoMersenne("fffffffffffffe3b"),
        a: "0",
        b: "5",
        gx: "f744d1cf8831cff5",
        gy: "850643c77d8bb71",
        n: "fffffffe47b84085",
        h: 1,
        beta: "6bc24dfd9b744d9e",
        lambda: "a2d8ae488980e856",
    }
}

curvesmith::curve! {
    /// A general a, and a field that takes one limb more than the order.
    pub struct Binary65: Binary {
        oid: "2.999.3",
        field: Binary(65, 18, 0),
        a: "183be728c179688ff",
        b: "59515eb7c029945e",
        gx: "190b49b4090a29c80",
        gy: "1ba78e3d753837987",
        n: "ffffffff4eb7cab5",
        h: 2,
    }
}

curvesmith::curve! {
    /// The other μ and the other cofactor than K-163 has.
    pub struct Koblitz41: Koblitz {
        oid: "2.999.4",
        field: Binary(41, 3, 0),
        a: "0",
        b: "1",
        gx: "c63fefac5a",
        gy: "c8c93e0915",
        n: "800008ce1f",
        h: 4,
    }
}
