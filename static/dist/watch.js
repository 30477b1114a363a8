import{a as o}from"./chunk-5OFGBV74.js";import"./chunk-3R42QLZZ.js";import"./chunk-NO4JJ3KH.js";import"./chunk-SHGGSZIJ.js";o();
