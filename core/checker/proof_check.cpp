#include "core/checker/proof_check.h"

#include "core/record/move_text.h"

namespace wuzi {

QString ProofCheck::sentence() const
{
    const QString start = toQString(claim.line.mainLine());
    const QString where = QString(start + u' ' + toQString(line)).trimmed();
    const auto hole = [&](const QString& cause) {
        return where.isEmpty() ? tr("The proof has a hole at its start: %1").arg(cause)
                               : tr("The proof has a hole after %1: %2").arg(where, cause);
    };
    switch (result) {
    case Result::Valid: break;
    case Result::Stopped: return tr("The check was stopped.");
    case Result::IllegalMove: return hole(tr("that cannot be played."));
    case Result::NoAnswer: return hole(tr("it has no answer, and no win by fours was found."));
    case Result::Unsettled:
        return tr("The proof could not be checked after %1: it has no answer, and the search by fours gave "
                  "up.")
            .arg(where);
    case Result::FoursFail: return hole(tr("its fours do not win."));
    case Result::LoserEscapes: return hole(tr("the other side makes five, or the game is drawn."));
    case Result::WrongPosition: return hole(tr("it goes on as in another position."));
    case Result::TooShort: return hole(tr("the win takes longer than it says."));
    }
    const QString holds = claim.winner == Stone::Black
                              ? tr("The proof holds: Black wins %1 (%2). Positions checked: %L3.")
                              : tr("The proof holds: White wins %1 (%2). Positions checked: %L3.");
    QString from = start.isEmpty() ? tr("from the start") : tr("after %1").arg(start);
    if (claim.hasSetUpStones())
        from =
            start.isEmpty() ? tr("from the set-up stones") : tr("after the set-up stones and %1").arg(start);
    return holds.arg(from, QString::fromUtf8(ruleName(claim.line.variant.rule))).arg(positions);
}

} // namespace wuzi
