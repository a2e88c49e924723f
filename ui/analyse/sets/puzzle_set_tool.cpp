#include "ui/analyse/sets/puzzle_set_tool.h"

#include "ui/analyse/sets/puzzle_set_dialog.h"
#include "ui/kit/widget_style.h"

namespace wuzi {
namespace {

constexpr const char* lastSetKey = "study/puzzleSet";

} // namespace

PuzzleSetTool::PuzzleSetTool(AnalysePlace& owner) : AnalyseFeature(owner)
{
    bindAnywhere(Command::PuzzleSets, {[this] { open(); }});
}

void PuzzleSetTool::open()
{
    const PuzzleForm onBoard =
        place().isInFront() ? PuzzleForm::ofPosition(model().record(), model().currentNode()) : PuzzleForm();
    auto* dialog = new PuzzleSetDialog(onBoard, settings().value(lastSetKey).toString(), &window());
    connect(dialog, &PuzzleSetDialog::setOpened, this,
            [this](const QString& path) { settings().setValue(lastSetKey, path); });
    connect(dialog, &PuzzleSetDialog::solvingWanted, &place(), &AnalysePlace::puzzleSetWanted);
    connect(dialog, &PuzzleSetDialog::sheetWanted, &place(), &AnalysePlace::problemSheetWanted);
    openDialog(dialog);
}

} // namespace wuzi
