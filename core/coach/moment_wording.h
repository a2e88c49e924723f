#pragma once

#include "core/coach/moments.h"

#include <QCoreApplication>

namespace wuzi {

/// What the coach says of a moment, to the person who played it.
class MomentWording {
    Q_DECLARE_TR_FUNCTIONS(wuzi::MomentWording)

public:
    /// A word or two, for a button.
    static QString label(const Moment& moment);
    static QString heading(const Moment& moment);
    /// It names the shape, and gives no point away.
    static QString question(const Moment& moment);
    /// For the button that plays Moment::story() out, which need not be how the game went on.
    static QString offer(const Moment& moment);
    /// What the move of the game came to, once the question is answered.
    static QString outcome(const Moment& moment);
    static QString reach(Reach reach);
};

} // namespace wuzi
