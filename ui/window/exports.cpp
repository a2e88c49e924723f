#include "ui/window/exports.h"

#include "core/record/move_text.h"
#include "ui/kit/widget_style.h"
#include "ui/place/recent_files.h"
#include "ui/place/save_actions.h"
#include "ui/practice/practice_sets.h"
#include "ui/print/sheet_output.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPointer>
#include <QPrinter>
#include <QRandomGenerator>

namespace wuzi {

Exports::Exports(Shell& shell, PracticeSets& sets, const Place& puzzles)
    : Feature(shell), m_sets(sets), m_puzzles(puzzles)
{
    bind(Command::ExportPicture,
         {[this] {
              if (this->shell().front() == &m_puzzles && !m_sets.collectionPath().isEmpty())
                  openProblemSheet(m_sets.collectionPath());
              else
                  open(recipe());
          },
          [this] { return !m_producing.isRunning(); }});
    bind(Command::CopyPicture, {[this] { copy(recipe()); }, [this] { return boardPlace() != nullptr; }});
}

void Exports::openProblemSheet(const QString& setPath)
{
    SheetRecipe ofSet = recipe();
    ofSet.choice.kind = ExportChoice::Kind::ProblemSet;
    ofSet.choice.selection.source = ExportChoice::Source::File;
    ofSet.choice.selection.file = setPath;
    ofSet.choice.problems.title = QFileInfo(setPath).completeBaseName();
    if (!m_producing.isRunning())
        open(ofSet);
}

BoardPlace* Exports::boardPlace() const
{
    return qobject_cast<BoardPlace*>(shell().front());
}

SheetRecipe Exports::recipe() const
{
    SheetRecipe recipe{ExportChoice::remembered(settings())};
    recipe.choice.selection.seed = QRandomGenerator::global()->generate();
    if (BoardPlace* place = boardPlace()) {
        recipe.record = place->model().record();
        recipe.node = place->model().currentNode();
        recipe.games = place->document().data().games();
        recipe.theme = place->board().boardStyle().theme;
    } else {
        recipe.choice.kind = ExportChoice::Kind::ProblemSet;
    }
    return recipe;
}

void Exports::open(const SheetRecipe& recipe)
{
    BoardPlace* place = boardPlace();
    const QString stem = place ? suggestedStem(*place) : RecentFiles(settings()).folder() + u'/';
    auto* dialog = new ExportDialog(recipe, {place != nullptr, shell().isOpen(&m_puzzles), stem}, m_previewer,
                                    &window());
    m_sets.withRepeats([shown = QPointer(dialog)](const QList<Diary::Repeat>& repeats) {
        if (shown)
            shown->setRepeats(repeats);
    });
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { dialog->recipe().choice.remember(settings()); });
    connect(dialog, &ExportDialog::copyWanted, this, [this, dialog] { copy(dialog->recipe()); });
    connect(dialog, &ExportDialog::saveWanted, this, [this, dialog](const QString& path) {
        const QString name = printable(QFileInfo(path).fileName());
        const auto save = [path](const Sheet& sheet, const Progress& progress) {
            return SheetOutput::save(sheet, path, {.isConfirmed = true}, progress);
        };
        produce(dialog->recipe(), save, tr("Saved as “%1”.").arg(name), tr("“%1” was not saved.").arg(name));
    });
    connect(dialog, &ExportDialog::printWanted, this,
            [this, dialog](const std::shared_ptr<QPrinter>& printer) {
                const auto print = [printer](const Sheet& sheet, const Progress& progress) {
                    // Painting that has begun would otherwise be sent off as far as it got.
                    const bool isDone = SheetOutput::print(sheet, *printer, [&](int percent) {
                        const bool goesOn = progress(percent);
                        if (!goesOn)
                            printer->abort();
                        return goesOn;
                    });
                    return isDone ? QString() : tr("The printer did not take the pages.");
                };
                produce(dialog->recipe(), print, tr("Sent to the printer."), tr("Nothing was printed."));
            });
    openDialog(dialog);
}

void Exports::copy(const SheetRecipe& recipe)
{
    m_copying.start(
        [recipe](const Progress& /*progress*/) { return SheetOutput::picture(SheetRecipe(recipe).make()); },
        [this](const QImage& picture) {
            QGuiApplication::clipboard()->setImage(picture);
            shell().front()->say(tr("The board has been copied as a picture."));
        });
}

void Exports::produce(const SheetRecipe& recipe, const Output& output, const QString& success,
                      const QString& failure)
{
    m_producing.start(
        [recipe, output](const TaskRun& run) {
            const Sheet sheet = SheetRecipe(recipe).make(run.stop(), run);
            return sheet.pages.empty() || run.stop().stop_requested() ? sheet.refusal : output(sheet, run);
        },
        [this, success, failure](const QString& error) {
            if (error.isEmpty())
                shell().front()->say(success);
            else
                messages().showNotice(printable(failure + u' ' + error));
        });
    messages().showProgress(m_producing, tr("Drawing the pages…"));
}

} // namespace wuzi
