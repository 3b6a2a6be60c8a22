/* The tests of one curve of ECDSA and ECDH. api.c includes this for each, with F, KNOWN and TEST defined. */

static void TEST(answers_and_bad_arguments)(void) {
    const struct bytes secret = KNOWN(secret), public = KNOWN(public), digest = KNOWN(digest), peer = KNOWN(peer);
    const struct bytes signature = KNOWN(signature), drawn = {known_message.at, secret.len};

    TRY(OK, F(generate_secret)(ARG(0), RNG(1)), OUT(drawn), RANDOM);
    TRY(OK, F(check_secret)(ARG(0)), IN(secret));
    TRY(OK, F(public_key)(ARG(0), ARG(1)), OUT(public), IN(secret));
    TRY(OK, F(public_key_blinded)(ARG(0), ARG(1), RNG(2)), OUT(public), IN(secret), RANDOM);
    TRY(OK, F(public_key_hardened)(ARG(0), ARG(1), RNG(2)), OUT(public), IN(secret), RANDOM);
    TRY(OK, F(check_public_key)(ARG(0)), IN(public));
    TRY(OK, F(compress)(ARG(0), ARG(1)), OUT(KNOWN(compressed)), IN(public));
    TRY(OK, F(decompress)(ARG(0), ARG(1)), OUT(public), IN(KNOWN(compressed)));

    TRY(OK, F(sign)(ARG(0), ARG(1), ARG(2)), OUT(KNOWN(rfc6979)), IN(secret), ANY(digest));
    TRY(OK, F(sign_hedged)(ARG(0), ARG(1), ARG(2), RNG(3)), OUT(KNOWN(hedged)), IN(secret), ANY(digest), RANDOM);
    TRY(OK, F(sign_blinded)(ARG(0), ARG(1), ARG(2), RNG(3)), OUT(KNOWN(hedged)), IN(secret), ANY(digest), RANDOM);
    TRY(OK, F(sign_hardened)(ARG(0), ARG(1), ARG(2), RNG(3)), OUT(KNOWN(hedged)), IN(secret), ANY(digest), RANDOM);
    TRY(OK, F(sign_with_nonce)(ARG(0), ARG(1), ARG(2), ARG(3)), OUT(signature), IN(secret), IN(KNOWN(nonce)), ANY(digest));
    TRY(OK, F(reduce_digest)(ARG(0), ARG(1)), OUT(KNOWN(ones_reduced)), ANY(known_ones));
    TRY(OK, F(signature_from_der)(ARG(0), ARG(1)), OUT(signature), ANY(KNOWN(der)));
    TRY(OK, F(verify)(ARG(0), ARG(1), ARG(2)), IN(public), ANY(digest), IN(signature));
    TRY(OK, F(verify_der)(ARG(0), ARG(1), ARG(2)), IN(public), ANY(digest), ANY(KNOWN(der)));
    TRY(VERDICT_GOOD, F(verify_hardened)(ARG(0), ARG(1), ARG(2)), IN(public), ANY(digest), IN(signature));

    TRY(OK, F(ecdh)(ARG(0), ARG(1), ARG(2)), OUT(KNOWN(shared)), IN(secret), IN(peer));
    TRY(OK, F(ecdh_blinded)(ARG(0), ARG(1), ARG(2), RNG(3)), OUT(KNOWN(shared)), IN(secret), IN(peer), RANDOM);
    TRY(OK, F(ecdh_hardened)(ARG(0), ARG(1), ARG(2), RNG(3)), OUT(KNOWN(shared)), IN(secret), IN(peer), RANDOM);

    uint8_t der[128];
    size_t written = 0;
    EXPECT(ERROR_LENGTH, F(signature_to_der)(der, KNOWN(der).len - 1, &written, OF(signature)));
    EXPECT(ERROR_NULL, F(signature_to_der)(ALL(der), NULL, OF(signature)));
    EXPECT(ERROR_NULL, F(signature_to_der)(NULL, sizeof der, &written, OF(signature)));
    CHECK(written == 0);
    memcpy(der, OF(signature));
    EXPECT(OK, F(signature_to_der)(ALL(der), &written, der, signature.len));
    CHECK(written == KNOWN(der).len && SAME(der, KNOWN(der)));
}

static void TEST(each_refusal_names_its_cause)(void) {
    const struct bytes secret = KNOWN(secret), public = KNOWN(public), digest = KNOWN(digest), signature = KNOWN(signature);
    uint8_t out[128], ones = 0xff;

    EXPECT(ERROR_GENERATOR_STUCK, F(generate_secret)(out, secret.len, stuck, &ones));
    EXPECT(ERROR_SECRET_RANGE, F(check_secret)(OF(KNOWN(order))));
    EXPECT(ERROR_SECRET_RANGE, F(public_key)(out, public.len, zeros, secret.len));
    EXPECT(ERROR_SECRET_RANGE, F(sign_with_nonce)(out, signature.len, OF(secret), zeros, secret.len, OF(digest)));
    EXPECT(ERROR_EMPTY_DIGEST, F(sign)(out, signature.len, OF(secret), digest.at, 0));
    EXPECT(ERROR_EMPTY_DIGEST, F(reduce_digest)(out, secret.len, digest.at, 0));

    EXPECT(ERROR_POINT_TAG, F(check_public_key)(CHANGED(public, 0, 2)));
    EXPECT(ERROR_POINT_TAG, F(decompress)(out, public.len, public.at, KNOWN(compressed).len));
    EXPECT(ERROR_NOT_ON_CURVE, F(ecdh)(out, KNOWN(shared).len, OF(secret), CHANGED(public, 9, 1)));
    memset(out, 0xff, sizeof out);
    out[0] = 4;
    EXPECT(ERROR_POINT_RANGE, F(check_public_key)(out, public.len));

    EXPECT(ERROR_BAD_SIGNATURE, F(verify)(OF(public), CHANGED(digest, 0, 1), OF(signature)));
    EXPECT(ERROR_BAD_SIGNATURE, F(verify_der)(OF(KNOWN(peer)), OF(digest), OF(KNOWN(der))));
    EXPECT(ERROR_BAD_SIGNATURE, F(verify_hardened)(OF(public), CHANGED(digest, 0, 1), OF(signature)));
    EXPECT(ERROR_BAD_SIGNATURE, F(verify_hardened)(CHANGED(public, 9, 1), OF(digest), OF(signature)));
    EXPECT(ERROR_SIGNATURE_RANGE, F(verify)(OF(public), OF(digest), zeros, signature.len));
    EXPECT(ERROR_MALFORMED_DER, F(verify_der)(OF(public), OF(digest), OF(KNOWN(der)) - 1));
}

static void TEST(steps)(void) {
    const struct bytes secret = KNOWN(secret), public = KNOWN(public), digest = KNOWN(digest), signature = KNOWN(signature);
    F(state) state;
    uint8_t out[128];

    memset(&state, 0xa5, sizeof state);
    EXPECT(ERROR_NOT_BEGUN, F(verify_step)(&state));
    EXPECT(OK, curvesmith_wipe(&state, sizeof state));
    EXPECT(ERROR_NOT_BEGUN, F(verify_step)(&state));
    EXPECT(ERROR_NULL, F(verify_step)(NULL));
    EXPECT(ERROR_NULL, F(public_key_begin)(NULL, OF(secret)));

    TRY(OK, F(public_key_begin)(&state, ARG(0)), IN(secret));
    EXPECT(ERROR_NOT_BEGUN, F(verify_step)(&state));
    EXPECT(ERROR_NULL, F(public_key_step)(&state, NULL, public.len));
    EXPECT(ERROR_LENGTH, F(public_key_step)(&state, out, public.len - 1));
    FINISH(OK, state, F(public_key_step)(&state, out, public.len));
    CHECK(SAME(out, public));

    TRY(OK, F(sign_begin)(&state, ARG(0), ARG(1)), IN(secret), ANY(digest));
    FINISH(OK, state, F(sign_step)(&state, out, signature.len));
    CHECK(SAME(out, KNOWN(rfc6979)));

    TRY(OK, F(ecdh_begin)(&state, ARG(0), ARG(1)), IN(secret), IN(KNOWN(peer)));
    FINISH(OK, state, F(ecdh_step)(&state, out, KNOWN(shared).len));
    CHECK(SAME(out, KNOWN(shared)));

    TRY(OK, F(verify_begin)(&state, ARG(0), ARG(1), ARG(2)), IN(public), ANY(digest), IN(signature));
    FINISH(OK, state, F(verify_step)(&state));
    EXPECT(OK, F(verify_begin)(&state, OF(public), CHANGED(digest, 0, 1), OF(signature)));
    FINISH(ERROR_BAD_SIGNATURE, state, F(verify_step)(&state));

    /* A good verification must not outlive a beginning that fails. */
    EXPECT(OK, F(verify_begin)(&state, OF(public), OF(digest), OF(signature)));
    EXPECT(ERROR_NULL, F(verify_begin)(&state, NULL, public.len, OF(digest), OF(signature)));
    EXPECT(ERROR_NOT_BEGUN, F(verify_step)(&state));
}

static void TEST(all)(void) {
    TEST(answers_and_bad_arguments)();
    TEST(each_refusal_names_its_cause)();
    TEST(steps)();
}

#undef F
#undef KNOWN
#undef TEST
