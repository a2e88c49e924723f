#pragma once

#include "core/support/task.h"
#include "ui/place/board_place.h"
#include "ui/print/export_dialog.h"

namespace wuzi {

class PracticeSets;

/// Opens the export dialog for the place in front, and saves, copies or prints in the background.
class Exports : public Feature {
    Q_OBJECT

public:
    /// `puzzles` is the place that must be open for the solver to be asked.
    Exports(Shell& shell, PracticeSets& sets, const Place& puzzles);

    void openProblemSheet(const QString& setPath);
    /// Whether a sheet is on its way to a file or a printer.
    bool isBusy() const { return m_drawing.isRunning() || m_producing.isRunning(); }

private:
    /// Null if the place in front has no game.
    BoardPlace* boardPlace() const;
    bool hasBoard() const;
    SheetRecipe recipe() const;
    void open(const SheetRecipe& recipe);
    void copy(const SheetRecipe& recipe);
    /// Runs on the painter.
    Sheet draw(SheetRecipe recipe, const TaskRun& run);
    void save(const SheetRecipe& recipe, const QString& path);
    void print(const SheetRecipe& recipe, const std::shared_ptr<QPrinter>& printer);
    void report(const QString& error, const QString& success, const QString& failure);

    PracticeSets& m_sets;
    const Place& m_puzzles;
    /// Its own threads, so that no painting outlasts the window.
    Worker m_painter;
    Worker m_previewer;
    Task<Sheet> m_drawing{&m_painter};
    /// Gives the cause of a failure, or an empty string.
    Task<QString> m_producing{&m_painter};
    Task<QImage> m_copying{&m_painter};
};

} // namespace wuzi
