#include "ui/place/widgets/game_details_form.h"

#include "core/game/game_summary.h"
#include "core/record/move_text.h"
#include "core/text/wording.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace wuzi {

GameDetailsForm::GameDetailsForm(const GameRecord& record, bool isRefereed, QWidget* parent)
    : QWidget(parent),
      m_result(new QComboBox(this)),
      m_rule(new QComboBox(this)),
      m_resultBefore(static_cast<int>(GameSummary::of(record).result))
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    const QList<std::pair<QByteArray, QString>> rows{
        {"PB", tr("&Black:")}, {"PW", tr("&White:")}, {"GN", tr("&Title:")}, {"EV", tr("&Event:")},
        {"RO", tr("Rou&nd:")}, {"DT", tr("&Date:")},  {"PC", tr("&Place:")}};
    for (const auto& [property, label] : rows) {
        auto* editor = new QLineEdit(printable(record.tree.value(NodeId::Root, property)), this);
        editor->setMinimumWidth(fontMetrics().height() * 18);
        form->addRow(label, editor);
        m_fields << Field{property, editor, editor->text()};
    }
    for (int result = 0; result <= static_cast<int>(GameResult::None); ++result)
        m_result->addItem(GameSummary::resultName(static_cast<GameResult>(result)));
    m_result->setCurrentIndex(m_resultBefore);
    for (const Rule rule : allRules)
        m_rule->addItem(Wording::rule(rule));
    if (record.isRuleAssumed)
        m_rule->addItem(tr("%1 (assumed)").arg(Wording::rule(record.variant.rule)));
    m_rule->setCurrentIndex(record.isRuleAssumed ? m_rule->count() - 1
                                                 : static_cast<int>(record.variant.rule));
    m_result->setEnabled(!isRefereed);
    m_rule->setEnabled(!isRefereed);
    form->addRow(tr("Re&sult:"), m_result);
    form->addRow(tr("&Rule:"), m_rule);
    setTabOrder(m_fields.last().editor, m_result);
    setTabOrder(m_result, m_rule);
    for (const QComboBox* box : {m_result, m_rule})
        connect(box, &QComboBox::currentIndexChanged, this, &GameDetailsForm::ruleOrResultChanged);
}

void GameDetailsForm::takeFocus()
{
    m_fields.first().editor->setFocus();
}

void GameDetailsForm::applyTo(GameRecord& record) const
{
    for (const Field& field : m_fields) {
        if (field.editor->text() != field.textBefore)
            record.tree.setValue(NodeId::Root, field.property, field.editor->text().trimmed());
    }
    if (m_result->currentIndex() != m_resultBefore)
        record.tree.setValue(NodeId::Root, "RE",
                             QStringList{"B+", "W+", "0"}.value(m_result->currentIndex()));
    if (m_rule->currentIndex() < std::ssize(allRules)) {
        record.variant.rule = allRules.at(m_rule->currentIndex());
        record.isRuleAssumed = false;
    }
}

bool GameDetailsForm::changes(const GameRecord& record) const
{
    GameRecord changed = record;
    applyTo(changed);
    return changed.variant != record.variant || changed.isRuleAssumed != record.isRuleAssumed ||
           changed.tree.properties(NodeId::Root) != record.tree.properties(NodeId::Root);
}

} // namespace wuzi
