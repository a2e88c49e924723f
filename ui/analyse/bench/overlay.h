#pragma once

#include "ui/analyse/analyse_feature.h"

#include <array>

namespace wuzi {

class Segments;
class Workbench;

/// Decides whose marks the board shows. One kind at a time, since a label, a percentage and a count would be
/// taken for each other.
class Overlay : public AnalyseFeature {
    Q_OBJECT

public:
    enum class Layer : std::uint8_t { Record, Engine, Played };

    Overlay(BoardPlace& owner, Tabs& tabs, Workbench& bench);

    void setMarks(Layer layer, const BoardMarks& marks);
    /// They go with the record's marks, on the points where that has no text.
    void setImportedLabels(const BoardMarks& labels);
    void choose(Layer layer);
    /// An engine that starts takes the board.
    void followEngine(bool isRunning);
    /// The marks of a tool go before any layer, until it gives none or the user chooses a layer.
    void showAnswer(const QObject* tool, const BoardMarks& marks);

private:
    void updateTexts() override;
    Layer shownLayer() const;
    void show();

    Workbench& m_bench;
    Segments* m_switch;
    Layer m_layer = Layer::Record;
    std::array<BoardMarks, 3> m_marks;
    BoardMarks m_importedLabels;
    bool m_isEngineRunning = false;
    const QObject* m_tool = nullptr;
    BoardMarks m_answer;
};

} // namespace wuzi
