#include "ui/window/view_options.h"

#include <QFileDialog>
#include <QImageReader>
#include <QtConcurrentRun>

namespace wuzi {
namespace {

constexpr const char* themeKey = "view/theme";
constexpr const char* pictureKey = "view/picture";
constexpr const char* pictureTheme = "picture";

} // namespace

ViewOptions::ViewOptions(const WindowParts& parts) : Feature(parts)
{
    QMenu* menu = menus().view;
    addThemeMenu();
    addSetting(menu, QT_TR_NOOP("C&oordinates"), "view/coordinates", true, [this](bool isOn) {
        changeStyle([isOn](BoardStyle& style) { style.showsCoordinates = isOn; });
    });
    addSetting(menu, QT_TR_NOOP("Move &numbers"), "view/moveNumbers", false, [this](bool isOn) {
        changeStyle([isOn](BoardStyle& style) { style.showsMoveNumbers = isOn; });
    })->setShortcut({"Ctrl+1"});
    addSetting(menu, QT_TR_NOOP("&Animate stones"), "view/animation", true,
               [this](bool isOn) { board().setAnimates(isOn); });
    connect(&model(), &GameModel::moveMade, this, [this](Stone /*colour*/, Move move) {
        if (!move.isPass())
            board().animateStone(move.point());
    });
    addSetting(menu, QT_TR_NOOP("Click &twice to place a stone"), "view/confirmClicks", false,
               [this](bool isOn) { board().setConfirmsClicks(isOn); });
    addAction(menu, QT_TR_NOOP("F&ull screen"), {Qt::Key_F11},
              [this] { window().setWindowState(window().windowState() ^ Qt::WindowFullScreen); });
}

void ViewOptions::addThemeMenu()
{
    QMenu* menu = addMenu(menus().view, QT_TR_NOOP("&Board"));
    const QString stored = settings().value(themeKey).toString();
    for (const BoardTheme& theme : BoardTheme::builtIn()) {
        QAction* action = menu->addAction(QString(), this, [this, theme] { useTheme(theme); });
        m_themes.addAction(action)->setData(theme.key);
        if (theme.key == stored)
            changeStyle([&](BoardStyle& style) { style.theme = theme; });
    }
    m_themes.addAction(addAction(menu, QT_TR_NOOP("My &own picture…"), {}, [this] { choosePicture(); }))
        ->setData(pictureTheme);
    // Choosing a picture can be cancelled or fail, so the tick follows the board and not the click.
    connect(menu, &QMenu::aboutToShow, this, [this] {
        for (QAction* action : m_themes.actions()) {
            action->setCheckable(true);
            action->setChecked(action->data() == board().boardStyle().theme.key);
        }
    });

    connect(&m_picture, &QFutureWatcherBase::finished, this, &ViewOptions::takePicture);
    if (stored == pictureTheme)
        m_picture.setFuture(QtConcurrent::run(readPicture, settings().value(pictureKey).toString()));
}

void ViewOptions::updateTexts()
{
    const QList<BoardTheme> themes = BoardTheme::builtIn();
    for (qsizetype index = 0; index < themes.size(); ++index)
        m_themes.actions().at(index)->setText(BoardTheme::tr(themes[index].menuText));
}

void ViewOptions::changeStyle(const std::function<void(BoardStyle&)>& change)
{
    BoardStyle style = board().boardStyle();
    change(style);
    board().setBoardStyle(style);
}

void ViewOptions::useTheme(const BoardTheme& theme)
{
    settings().setValue(themeKey, theme.key);
    changeStyle([&](BoardStyle& style) { style.theme = theme; });
}

void ViewOptions::choosePicture()
{
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*." + format;
    auto* dialog = new QFileDialog(&window(), tr("Choose a picture for the board"),
                                   settings().value(pictureKey).toString(),
                                   tr("Pictures (%1)").arg(patterns.join(u' ')));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { m_picture.setFuture(QtConcurrent::run(readPicture, path)); });
    openDialog(dialog);
}

ViewOptions::Picture ViewOptions::readPicture(const QString& path)
{
    // Enough for a 4K screen; a camera's full size would only cost memory.
    constexpr QSize largest{2160, 2160};
    QImageReader reader(path);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > largest.width()) {
        const int side = std::min(size.width(), size.height());
        reader.setClipRect({(size.width() - side) / 2, (size.height() - side) / 2, side, side});
        reader.setScaledSize(largest.boundedTo({side, side}));
    }
    const QImage image = reader.read();
    return {path, image, reader.errorString()};
}

void ViewOptions::takePicture()
{
    const Picture picture = m_picture.result();
    if (picture.image.isNull()) {
        messages().showNotice(tr("The picture %1 cannot be used for the board: %2")
                                  .arg(QDir::toNativeSeparators(picture.path), picture.error));
        return;
    }
    settings().setValue(pictureKey, picture.path);
    useTheme(BoardTheme::fromPicture(picture.image));
}

} // namespace wuzi
