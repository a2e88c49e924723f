#pragma once

#include "core/database/finding.h"

#include <QByteArray>

#include <map>

namespace wuzi {

/// What one source holds of one position.
struct Opinion {
    /// What counts; empty if nothing does.
    std::optional<Finding> value() const { return backedUp || isRefuted ? backedUp : stated; }

    /// What the source itself has said.
    std::optional<Finding> stated{};
    /// What follows from the proofs and from its findings on the next moves, where that is something else.
    std::optional<Finding> backedUp{};
    /// A proof contradicts `stated`, or what that rests on.
    bool isRefuted = false;
    /// It is from an earlier version of the engine.
    bool isOld = false;
    /// A file's values stand as they came: nothing is backed up among them.
    bool isImported = false;
    /// The value in a Rapfi database, with its notes, so that it goes out as it came in.
    QByteArray record{};

    bool operator==(const Opinion&) const = default;
};

/// All that is known of one position.
struct Opinions {
    bool isEmpty() const { return !proof && bySource.empty(); }
    /// Null if that source has none.
    const Opinion* of(const QString& source) const;
    /// Whether `other` holds the same of `source`.
    bool agreeOn(const QString& source, const Opinions& other) const;
    /// Takes `finding`, unless a proof or its own source has said more.
    void hear(const Finding& finding);
    /// The proof, and then each source's value, Wuzi's first. A claim that the proof contradicts is left out.
    std::vector<Finding> findings() const;
    /// Whether `move`, a finding on one of the next moves, is too shallow to stand against these.
    bool outweigh(const Finding& move) const;

    std::optional<Finding> proof{};
    std::map<QString, Opinion> bySource{};

    bool operator==(const Opinions&) const = default;
};

/// Of findings on one thing: the proof, or else the current one of `source`.
std::optional<Finding> findingBy(const QString& source, const std::vector<Finding>& findings);
/// Whether a search of `depth` has seen so much more than one of `other` that a narrower look does not make
/// up for it.
constexpr bool isFarDeeper(int depth, int other)
{
    return 2 * depth > 3 * other;
}

} // namespace wuzi
