#pragma once

#include <QColor>
#include <QCoreApplication>
#include <QImage>

namespace wuzi {

struct BoardTheme {
    Q_DECLARE_TR_FUNCTIONS(wuzi::BoardTheme)

public:
    /// The first is the default.
    static QList<BoardTheme> builtIn();
    /// The user's own picture, under lines that contrast with it.
    static BoardTheme fromPicture(const QImage& picture);

    /// A green that shows on the surface.
    QColor chance() const { return ink.lightness() > 128 ? 0x6BF2A0 : 0x0B7A3B; }

    /// Names the theme in the settings.
    QString key{};
    /// Untranslated, with a mnemonic.
    const char* menuText = "";
    QColor surface{};
    /// Lines and coordinates.
    QColor ink{};
    /// The last move, fouls and other dangers.
    QColor accent{};
    QColor cursor{};
    /// How strongly the grain of the wood shows; 0 for a plain surface.
    double grain = 0;
    /// Flat stones with heavy outlines, and heavy lines.
    bool isHighContrast = false;
    QImage picture{};
};

/// Everything about how a board looks.
struct BoardStyle {
    BoardTheme theme = BoardTheme::builtIn().constFirst();
    bool showsCoordinates = true;
    bool showsMoveNumbers = false;
};

} // namespace wuzi
