//! Curves with less than 112 bits of security, for old protocols and for study. Do not choose one for a new design.

crate::curve! {
    /// A curve of SEC 2 version 1, with 64 bits of security.
    pub struct Secp128r1: Weierstrass {
        name: "secp128r1",
        oid: "1.3.132.0.28",
        field: Montgomery("fffffffdffffffffffffffffffffffff"),
        a: "-3",
        b: "e87579c11079f43dd824993c2cee5ed3",
        gx: "161ff7528b899b2d0c28607ca52c5b86",
        gy: "cf5ac8395bafeb13c02da292dded7a83",
        n: "fffffffe0000000075a30d1b9038a115",
        h: 1,
    }
}

crate::curve! {
    /// A curve of SEC 2 version 1, with 80 bits of security. Its order is a byte wider than its field.
    pub struct Secp160r1: Weierstrass {
        name: "secp160r1",
        oid: "1.3.132.0.8",
        field: PseudoMersenne("ffffffffffffffffffffffffffffffff7fffffff"),
        a: "-3",
        b: "1c97befc54bd7a8b65acf89f81d4d4adc565fa45",
        gx: "4a96b5688ef573284664698968c38bb913cbfc82",
        gy: "23a628553168947d59dcc912042351377ac5fb32",
        n: "0100000000000000000001f4c8f927aed3ca752257",
        h: 1,
    }
}

crate::curve! {
    /// NIST P-192, with 96 bits of security.
    pub struct P192: Weierstrass {
        name: "secp192r1",
        oid: "1.2.840.10045.3.1.1",
        field: Solinas("fffffffffffffffffffffffffffffffeffffffffffffffff"),
        a: "-3",
        b: "64210519e59c80e70fa7e9ab72243049feb8deecc146b9b1",
        gx: "188da80eb03090f67cbf20eb43a18800f4ff0afd82ff1012",
        gy: "07192b95ffc8da78631011ed6b24cdd573f977a11e794811",
        n: "ffffffffffffffffffffffff99def836146bc9b1b4d22831",
        h: 1,
    }
}

crate::curve! {
    /// NIST K-163, with about 77 bits of security. Zigbee Smart Energy's first suite uses it.
    pub struct K163: Koblitz {
        name: "sect163k1",
        oid: "1.3.132.0.1",
        field: Binary(163, 7, 6, 3, 0),
        a: "1",
        b: "1",
        gx: "02fe13c0537bbc11acaa07d793de4e6d5e5c94eee8",
        gy: "0289070fb05d38ff58321f2e800536d538ccdaa3d9",
        n: "04000000000000000000020108a2e0cc0d99f8a5ef",
        h: 2,
    }
}

crate::curve! {
    /// A curve of SEC 2, with 81 bits of security.
    pub struct Sect163r1: Binary {
        name: "sect163r1",
        oid: "1.3.132.0.2",
        field: Binary(163, 7, 6, 3, 0),
        a: "07b6882caaefa84f9554ff8428bd88e246d2782ae2",
        b: "0713612dcddcb40aab946bda29ca91f73af958afd9",
        gx: "0369979697ab43897789566789567f787a7876a654",
        gy: "435edb42efafb2989d51fefce3c80988f41ff883",
        n: "03ffffffffffffffffffff48aab689c29ca710279b",
        h: 2,
    }
}

crate::curve! {
    /// NIST B-163, with 81 bits of security.
    pub struct B163: Binary {
        name: "sect163r2",
        oid: "1.3.132.0.15",
        field: Binary(163, 7, 6, 3, 0),
        a: "1",
        b: "020a601907b8c953ca1481eb10512f78744a3205fd",
        gx: "03f0eba16286a2d57ea0991168d4994637e8343e36",
        gy: "d51fbc6c71a0094fa2cdd545b11c5c0c797324f1",
        n: "040000000000000000000292fe77e70c12a4234c33",
        h: 2,
    }
}

crate::curve! {
    /// Großschädl and Page's y² = x³ − 7 over 2^174 − 3, with about 86 bits of security.
    pub struct Glv174: Glv {
        name: "glv174",
        field: PseudoMersenne("3ffffffffffffffffffffffffffffffffffffffffffd"),
        a: "0",
        b: "-7",
        gx: "2",
        gy: "1",
        n: "3fffffffffffffffffffff6e4700c784a520710d8895",
        h: 1,
        beta: "010da6841ce48c3e00f63fc4fa60aea3c4671fcd8d19",
        lambda: "144aa2e81fe3b915e024bde518971a0026e3b1b9a5d8",
    }
}

crate::curve! {
    /// The binary curve of Smart's comparison, with 95 bits of security.
    pub struct Smart191: Binary {
        name: "smart191",
        field: Binary(191, 9, 0),
        a: "1",
        b: "7bc86e2102902ec4d5890e8b6b4981ff27e0482750fefc03",
        gx: "3365f8d7ea8bfd8fa44a158a3890b54cc2cd50a86ea673c1",
        gy: "1afa71be606cb2e6f46b543a0f7c19bc69c5d594411e4113",
        n: "40000000000000000000000069a779cac1dabc6788f7474f",
        h: 2,
    }
}

crate::curve! {
    /// The extension-field curve of Smart's comparison. It is for study only, because Weil descent attacks such fields.
    ///
    /// Its points have no compressed form.
    pub struct Oef186: Weierstrass {
        name: "oef186",
        field: Extension("7fffffed", 6, "2"),
        a: "-3",
        b: "0ffffff4200003867fff7a090009f154ffb46f7a0000",
        gx: "0189c659b52b12b73247adb0f3cfeef0902ad6586379d38b",
        gy: "0153cfefe0ec49efd126a5567cd50ed4a28bf6c30b45e353",
        n: "ffffff1c0000549bffef4116561ee060fa00170f847be5",
        h: 4,
    }
}
