#pragma once

#include "core/game/game_setup.h"
#include "core/record/opening_notes.h"
#include "core/rules/opening.h"

namespace wuzi {

/// The vocabulary of opening protocols.
class OpeningWording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::OpeningWording)

public:
    static QString name(const OpeningChoice& choice);
    /// One or two sentences on how it goes.
    static QString summary(const OpeningChoice& choice);
    /// What is to be done at the present step.
    static QString task(const Opening& opening, const Position& position);
    /// "White’s move 4", whoever is to place it.
    static QString nextStone(const Position& position);
    /// The third way of a choice.
    static QString alternative(const OpeningStep& step);
    /// An act that placed no stone.
    static QString event(const OpeningAct& act, const Opening& after);
    /// The steps that a record has after one stone; empty if it has none.
    static QString notes(const OpeningNotes& notes);
    static QString refusal(OpeningRefusal refusal, const OpeningAct& act, const Opening& opening,
                           const Position& position);

private:
    static QString placing(const OpeningStep& step, const Position& position);
};

} // namespace wuzi
