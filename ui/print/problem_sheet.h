#pragma once

#include "core/puzzles/problems.h"
#include "ui/print/sheet.h"

#include <QCoreApplication>

namespace wuzi {

/// Lays out problems in a grid, and then their answers.
class ProblemSheet {
    Q_DECLARE_TR_FUNCTIONS(wuzi::ProblemSheet)

public:
    static constexpr std::array countsPerPage{4, 6, 12};

    struct Options {
        QString title{};
        /// One of countsPerPage.
        int perPage = 6;
        bool hasAnswers = true;
    };

    static Sheet of(const Problems& problems, const Options& options, const QPageSize& paper,
                    const DiagramStyle& style);
    /// Why so many cannot be printed; empty if they can.
    static QString refusalOf(std::size_t count);

private:
    /// A diagram with a line in bold and some text below it.
    struct Cell {
        Diagram diagram;
        QString heading;
        QString text;
    };

    static Cell questionOf(const Problem& problem, std::size_t number, bool namesRule);
    static Cell answerOf(const Problem& problem, std::size_t number);
    static void addPages(Sheet& sheet, const std::vector<Cell>& cells, int perPage, const QString& title,
                         const QString& aside);
    static void addWholeTexts(Sheet& sheet, const QStringList& texts, const QString& title);
};

} // namespace wuzi
