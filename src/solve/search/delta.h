// States kept as their difference from a first one, which is a small part of their size.
#pragma once

#include "objects/state.h"

typedef AZ_ARRAY(uint64_t) AzPackedWords;

/// Replaces `words` with the state, packed.
void az_pack_words(AzPackedWords *words, const AzState *state);

/// Replaces `delta` with what turns `base` into `words`.
void az_delta_make(AzPackedWords *delta, const AzPackedWords *base, const AzPackedWords *words);

/// Replaces `words` with those that the delta was made from.
void az_delta_apply(AzPackedWords *words, const AzPackedWords *base, const uint64_t *delta);
