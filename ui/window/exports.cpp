#include "ui/window/exports.h"

#include "core/record/move_text.h"
#include "ui/board/board_widget.h"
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
    bind(Command::ExportPicture, {[this] {
                                      const bool isAtPuzzles = this->shell().front() == &m_puzzles;
                                      if (isAtPuzzles && !m_sets.collectionPath().isEmpty())
                                          return openProblemSheet(m_sets.collectionPath());
                                      SheetRecipe usual = recipe();
                                      if (isAtPuzzles || !hasBoard())
                                          usual.choice.kind = ExportChoice::Kind::ProblemSet;
                                      open(usual);
                                  },
                                  [this] { return !isBusy(); }});
    bind(Command::CopyPicture, {[this] { copy(recipe()); }, [this] { return hasBoard(); }});
}

void Exports::openProblemSheet(const QString& setPath)
{
    SheetRecipe ofSet = recipe();
    ofSet.choice.kind = ExportChoice::Kind::ProblemSet;
    ofSet.choice.selection.source = ExportChoice::Source::File;
    ofSet.choice.selection.file = setPath;
    ofSet.choice.problems.title = QFileInfo(setPath).completeBaseName();
    if (!isBusy())
        open(ofSet);
}

BoardPlace* Exports::boardPlace() const
{
    return qobject_cast<BoardPlace*>(shell().front());
}

bool Exports::hasBoard() const
{
    const Place* front = shell().front();
    return boardPlace() || (front && front->shownBoard());
}

SheetRecipe Exports::recipe() const
{
    SheetRecipe recipe{ExportChoice::remembered(settings())};
    recipe.choice.selection.seed = QRandomGenerator::global()->generate();
    recipe.choice.selection.assumedRule = m_sets.playedRule();
    if (BoardPlace* place = boardPlace()) {
        recipe.record = place->model().record();
        recipe.node = place->model().currentNode();
        recipe.games = place->document().data().games();
        recipe.theme = place->board().boardStyle().theme;
    } else if (const BoardWidget* board = shell().front()->shownBoard()) {
        recipe.shown = board->preview().value_or(BoardWidget::Preview(board->scene(), board->marks()));
        recipe.theme = board->boardStyle().theme;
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
    connect(dialog, &ExportDialog::saveWanted, this,
            [this, dialog](const QString& path) { save(dialog->recipe(), path); });
    connect(dialog, &ExportDialog::printWanted, this,
            [this, dialog](const std::shared_ptr<QPrinter>& printer) { print(dialog->recipe(), printer); });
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

Sheet Exports::draw(SheetRecipe recipe, const TaskRun& run)
{
    // The dialog has shown the notice, unless it was closed before the answers were found.
    recipe.notice.clear();
    Sheet sheet = recipe.make(run.stop(), run);
    if (!recipe.notice.isEmpty())
        run.post([this, notice = recipe.notice] { messages().showNotice(notice); });
    return sheet;
}

void Exports::save(const SheetRecipe& recipe, const QString& path)
{
    const QString name = printable(QFileInfo(path).fileName());
    m_producing.start(
        [this, recipe, path](const TaskRun& run) {
            const Sheet sheet = draw(recipe, run);
            return run.stop().stop_requested() ? QString()
                                               : SheetOutput::save(sheet, path, {.isConfirmed = true}, run);
        },
        [this, name](const QString& error) {
            report(error, tr("Saved as “%1”.").arg(name), tr("“%1” was not saved.").arg(name));
        });
    messages().showProgress(m_producing, tr("Drawing the pages…"));
}

void Exports::print(const SheetRecipe& recipe, const std::shared_ptr<QPrinter>& printer)
{
    SheetOutput::withholdPageListFromCups(*printer->printEngine());
    // CUPS prints whatever a cancelled job has been given, so the job begins only once Cancel has gone.
    const auto send = [this, printer](const Sheet& sheet) {
        const QString file = printable(QFileInfo(printer->outputFileName()).fileName());
        messages().say(file.isEmpty() ? tr("Sending the pages to the printer…") : tr("Drawing the pages…"));
        m_producing.start(
            [sheet, printer, file](const TaskRun& /*run*/) {
                if (sheet.pages.empty())
                    return sheet.refusal;
                if (SheetOutput::print(sheet, *printer))
                    return QString();
                return file.isEmpty() ? tr("The printer did not take the pages.")
                                      : tr("The file could not be written.");
            },
            [this, file](const QString& error) {
                if (file.isEmpty())
                    report(error, tr("Sent to the printer."), tr("Nothing was printed."));
                else
                    report(error, tr("Saved as “%1”.").arg(file), tr("“%1” was not saved.").arg(file));
            });
    };
    m_drawing.start([this, recipe](const TaskRun& run) { return draw(recipe, run); }, send);
    messages().showProgress(m_drawing, tr("Drawing the pages…"));
}

void Exports::report(const QString& error, const QString& success, const QString& failure)
{
    shell().front()->say(error.isEmpty() ? success : QString());
    if (!error.isEmpty())
        messages().showNotice(printable(failure + u' ' + error));
}

} // namespace wuzi
