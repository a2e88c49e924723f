#include "ui/analyse/sets/puzzle_set_tool.h"

#include "ui/analyse/sets/puzzle_set_dialog.h"
#include "ui/kit/widget_style.h"

namespace wuzi {
namespace {

constexpr const char* lastSetKey = "study/puzzleSet";

} // namespace

PuzzleSetTool::PuzzleSetTool(BoardPlace& owner, Tabs& tabs) : AnalyseFeature(owner, tabs)
{
    bindAnywhere(Command::PuzzleSets, {[this] { open(); }});
}

void PuzzleSetTool::open()
{
    const PuzzleForm onBoard =
        place().isInFront() ? PuzzleForm::ofPosition(model().record(), model().currentNode()) : PuzzleForm();
    const QPointer<Document> earlier = &document();
    auto* dialog = new PuzzleSetDialog(tabs(), onBoard, settings().value(lastSetKey).toString(), &window());
    connect(dialog, &PuzzleSetDialog::setOpened, this,
            [this](const QString& path) { settings().setValue(lastSetKey, path); });
    connect(dialog, &PuzzleSetDialog::solvingWanted, this, &PuzzleSetTool::solvingWanted);
    connect(dialog, &PuzzleSetDialog::sheetWanted, this, &PuzzleSetTool::sheetWanted);
    // The set stays open in its own tab.
    connect(dialog, &QDialog::finished, this, [this, earlier] {
        if (earlier)
            tabs().show(tabs().indexOf(earlier));
    });
    openDialog(dialog);
}

} // namespace wuzi
