#pragma once

#include "core/rules/symmetry.h"
#include "core/study/step_review.h"

#include <QJsonArray>

namespace wuzi {

/// Those that have a judgement, for a stored review.
QJsonArray toJson(const std::vector<ReviewedStep>& steps);

/// Empty unless `stored`, turned by `symmetry`, has this very step of this protocol.
std::optional<StepJudgement> storedJudgement(const TakenStep& step, const QJsonArray& stored,
                                             Symmetry symmetry, int boardSize);

/// From Black's chance after each offer, which is all that versions 0.1 and 0.2 stored. Empty for any other
/// step.
std::optional<StepJudgement> judgementOfPick(const TakenStep& step, const std::vector<double>& chances);

/// "h8", "swap" or "3", as files and wuzi-cli write it.
QString nameOf(const OpeningAct& act);

} // namespace wuzi
