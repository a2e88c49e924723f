#pragma once

#include "core/practice/puzzle.h"

#include <QCoreApplication>

namespace wuzi {

/// A short course for programs that want no more: twelve lessons of the Course, with one exercise each.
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
