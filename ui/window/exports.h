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

private:
    /// Gives the cause of a failure, or an empty string.
    using Output = std::function<QString(const Sheet&, const Progress&)>;

    /// Null if the place in front has no game.
    BoardPlace* boardPlace() const;
    SheetRecipe recipe() const;
    void open(const SheetRecipe& recipe);
    void copy(const SheetRecipe& recipe);
    void produce(const SheetRecipe& recipe, const Output& output, const QString& success,
                 const QString& failure);

    PracticeSets& m_sets;
    const Place& m_puzzles;
    /// Its own threads, so that no painting outlasts the window.
    Worker m_painter;
    Worker m_previewer;
    Task<QString> m_producing{&m_painter};
    Task<QImage> m_copying{&m_painter};
};

} // namespace wuzi
