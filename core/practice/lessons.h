#pragma once

#include "core/practice/puzzle.h"

#include <QCoreApplication>

namespace wuzi {

/// One step of the course: an idea, and a position to use it in.
struct Lesson {
    Q_DECLARE_TR_FUNCTIONS(wuzi::Lesson)

public:
    /// In the order to take them, and in the present language.
    static std::vector<Lesson> course();

    QString title;
    QString text;
    Puzzle puzzle;
};

} // namespace wuzi
